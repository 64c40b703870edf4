/** Web Push (RFC 8030), encrypted (RFC 8291) and signed with the room's own key (RFC 8292). */

import { LRUCache } from 'lru-cache';
import { encrypt, getVapidHeaders } from 'web-push';
import type { PushPayload } from '../../../engine/messages/kinds';
import type { DeviceTarget } from '../../../club/messages/targets';
import { HOUR_MS, SECOND_MS } from '../../../engine/units';
import type { Answer, Post } from '../../../runtime/messages/caller';
import { clip, plainText } from '../note';
import { resultOf, type Result } from '../result';
import type { Letter } from './service';

const ENCODING = 'aes128gcm';
/** At three bytes each, these leave the payload under the 3,993 bytes that every service takes. */
const [MAX_TITLE, MAX_BODY] = [200, 400];
const CAN_WAIT = ['won', 'results'];

export class PushWriter {
  /** A token is good for 12 hours, and Apple asks that it be made at most once an hour. */
  private readonly tokens = new LRUCache<string, string>({ max: 200, ttl: 6 * HOUR_MS });

  constructor(private readonly keys: { publicKey: string; privateKey: string }) {}

  write({ subject, note, head }: Letter, { endpoint, keys, origin }: DeviceTarget): Post {
    const payload: PushPayload = {
      title: clip(plainText(note.title, head), MAX_TITLE),
      body: clip(note.lines.map((line) => plainText(line, head)).join('\n'), MAX_BODY),
      path: note.link.path,
      tag: subject.tournamentId ?? subject.kind,
    };
    const { cipherText } = encrypt(keys.p256dh, keys.auth, JSON.stringify(payload), ENCODING);
    const headers = {
      Authorization: this.tokenFor(new URL(endpoint).origin, head.origin ?? origin),
      'Content-Encoding': ENCODING,
      'Content-Type': 'application/octet-stream',
      // A phone that is off until the message is stale never gets it.
      TTL: String(Math.max(0, Math.floor((subject.staleAt.getTime() - Date.now()) / SECOND_MS))),
      Urgency: CAN_WAIT.includes(subject.kind) ? 'normal' : 'high',
    };
    return { url: endpoint, headers, body: cipherText };
  }

  read(answer: Answer): Result {
    return resultOf(answer, { gone: [404, 410] });
  }

  private tokenFor(audience: string, roomOrigin: string): string {
    const { protocol, hostname } = new URL(roomOrigin);
    const isReachable = protocol === 'https:' && hostname !== 'localhost';
    const contact = isReachable ? roomOrigin : `mailto:shuffleup@${hostname}`;
    const key = `${audience} ${contact}`;
    let token = this.tokens.get(key);
    if (token === undefined) {
      const { publicKey, privateKey } = this.keys;
      token = getVapidHeaders(audience, contact, publicKey, privateKey, ENCODING).Authorization;
      this.tokens.set(key, token);
    }
    return token;
  }
}
