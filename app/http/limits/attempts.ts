import { RateLimiterMemory } from 'rate-limiter-flexible';

/** A whole club may share one address, so the limits on an address are the wide ones. */
export const LIMITS = {
  'request-by-member': { points: 1200, duration: 60 },
  'request-from-address': { points: 3000, duration: 60 },
  'password-for-account': { points: 10, duration: 600 },
  'password-from-address': { points: 300, duration: 600 },
  'event-password': { points: 10, duration: 600 },
  'email-from-address': { points: 20, duration: 600 },
  'sign-up-from-address': { points: 300, duration: 3600 },
  'backup-copy': { points: 10, duration: 600 },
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
  const limiters = new Map<AttemptKind, RateLimiterMemory>();

  function limiter(kind: AttemptKind): RateLimiterMemory {
    const found = limiters.get(kind) ?? new RateLimiterMemory(LIMITS[kind]);
    limiters.set(kind, found);
    return found;
  }

  return {
    async allow(kind, key) {
      const { consumedPoints } = await limiter(kind).penalty(key);
      return consumedPoints <= LIMITS[kind].points;
    },
    async forgive(kind, key) {
      await limiter(kind).reward(key);
    },
  };
}
