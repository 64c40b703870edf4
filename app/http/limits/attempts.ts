import { RateLimiter } from 'limiter';
import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../../engine/units';

/** A whole club may share one address, so the limits on an address are the wide ones. */
export const LIMITS = {
  'request-by-member': { points: 1200, duration: 60 },
  'request-from-address': { points: 3000, duration: 60 },
  'password-for-account': { points: 10, duration: 600 },
  'password-from-address': { points: 300, duration: 600 },
  // An emailed code has only six digits, so guesses from all addresses count together.
  'code-for-account': { points: 10, duration: 86_400 },
  'event-password': { points: 10, duration: 600 },
  'email-from-address': { points: 20, duration: 600 },
  'sign-up-from-address': { points: 300, duration: 3600 },
  'backup-copy': { points: 10, duration: 600 },
  'emailed-link': { points: 60, duration: 600 },
  'picture-upload': { points: 20, duration: 600 },
  'test-message': { points: 30, duration: 600 },
} as const;

export type AttemptKind = keyof typeof LIMITS;

/** Slows down guessing and floods. The counts are this process's own, and end with it. */
export interface Attempts {
  /** Counts one attempt, and says whether it may go ahead. */
  allow(kind: AttemptKind, key: string): Promise<boolean>;
  /** An attempt that turned out to be right is not held against anyone. */
  forgive(kind: AttemptKind, key: string): Promise<void>;
}

export function createAttempts(): Attempts {
  // Each lasts one window from its first attempt. With no `max`, a flood cannot push a count out.
  const windows = new LRUCache<string, RateLimiter>({ ttl: 1, ttlAutopurge: true });

  return {
    allow(kind, key) {
      let window = windows.get(`${kind} ${key}`);
      if (!window) {
        const interval = LIMITS[kind].duration * SECOND_MS;
        window = new RateLimiter({ tokensPerInterval: LIMITS[kind].points, interval });
        windows.set(`${kind} ${key}`, window, { ttl: interval });
      }
      return Promise.resolve(window.tryRemoveTokens(1));
    },
    forgive(kind, key) {
      const window = windows.get(`${kind} ${key}`);
      if (window?.tokensThisInterval) {
        window.tokensThisInterval--;
        window.tokenBucket.content++;
      }
      return Promise.resolve();
    },
  };
}
