/** The checkable shuffle, exactly as docs/shuffle.md gives it. All that is hashed is ASCII text. */
import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { shuffledDeck, type Decks } from '../cards/deck';
import type { Random } from '../cards/random';
import { must } from '../invariant';

/** What every deck of an event follows from. */
export interface Seed {
  eventId: string;
  secret: string;
  contributionsHash: string;
}

const BYTE_RANGE = 256;

/** SHA-256 of a text that comes in pieces. */
export class TextHash {
  private readonly hash = sha256.create();

  add(text: string): this {
    this.hash.update(utf8ToBytes(text));
    return this;
  }

  hex(): string {
    return bytesToHex(this.hash.digest());
  }
}

export function hashOf(text: string): string {
  return new TextHash().add(text).hex();
}

export function keyOf({ eventId, secret, contributionsHash }: Seed): string {
  return bytesToHex(mac(secret, `shuffleup:1:${eventId}:${contributionsHash}`));
}

export function decksFrom(seed: Seed): Decks {
  const key = keyOf(seed);
  return (table, hand, depth) =>
    shuffledDeck(
      drawFrom((block) => mac(key, `${table}:${hand}:${block}`)),
      depth,
    );
}

/** Draws bounds of up to 256 from the bytes of blocks 0, 1, 2 and so on. */
export function drawFrom(blockAt: (block: number) => Uint8Array): Random {
  let bytes: Uint8Array = new Uint8Array();
  let blocks = 0;
  let used = 0;

  function nextByte(): number {
    if (used === bytes.length) [bytes, used] = [blockAt(blocks++), 0];
    return must(bytes[used++]);
  }

  return {
    below(bound) {
      // The bytes past the last whole multiple of the bound would favour the small numbers.
      const limit = BYTE_RANGE - (BYTE_RANGE % bound);
      for (;;) {
        const byte = nextByte();
        if (byte < limit) return byte % bound;
      }
    },
  };
}

export function mac(key: string, text: string): Uint8Array {
  return hmac(sha256, utf8ToBytes(key), utf8ToBytes(text));
}
