/** The method as docs/shuffle.md words it, on Node's own hashes and with none of the product's code. */
import { createHash, createHmac } from 'node:crypto';

export interface DocSeed {
  eventId: string;
  secret: string;
  contributions: { player: string; value: string }[];
}

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest();

export function contributionsHash({ contributions }: Pick<DocSeed, 'contributions'>): string {
  const sorted = contributions.toSorted((a, b) => (a.player < b.player ? -1 : 1));
  return sha256(sorted.map(({ player, value }) => `${player}:${value}\n`).join(''));
}

export function deckKey(seed: DocSeed): string {
  const text = `shuffleup:1:${seed.eventId}:${contributionsHash(seed)}`;
  return hmac(seed.secret, text).toString('hex');
}

export function* bytesOf(key: string, table: number, hand: number): Generator<number, never> {
  for (let block = 0; ; block++) yield* hmac(key, `${table}:${hand}:${block}`);
}

export function deckOf(key: string, table: number, hand: number, places = 25): string[] {
  const pack = [...'23456789TJQKA'].flatMap((rank) => [...'shdc'].map((suit) => rank + suit));
  const bytes = bytesOf(key, table, hand);
  for (let i = 0; i < places; i++) {
    const n = 52 - i;
    let byte = bytes.next().value;
    while (byte >= Math.floor(256 / n) * n) byte = bytes.next().value;
    const j = i + (byte % n);
    [pack[i], pack[j]] = [pack[j], pack[i]];
  }
  return pack.slice(0, places);
}

export function handsHash(hands): string {
  const textOf = (hand) =>
    [
      [hand.table, hand.hand, hand.button, hand.void ? 'void' : 'played', hand.board].join(':'),
      ...hand.seats.map(({ seat, player, dealt, shown }) => [seat, player, dealt, shown].join(':')),
    ].join(' ');
  return sha256(hands.map((hand) => `${textOf(hand)}\n`).join(''));
}

/** The order in which envelopes of these amounts are opened. */
export function envelopeOrderOf(key: string, amounts: number[]): number[] {
  const unopened = amounts.toSorted((a, b) => b - a);
  return amounts.map((_, index) => {
    const n = unopened.length;
    for (let block = 0; ; block++) {
      const word = hmac(key, `envelope:${index + 1}:${block}`).readUInt32BE(0);
      if (word < Math.floor(2 ** 32 / n) * n) return unopened.splice(word % n, 1)[0];
    }
  });
}
