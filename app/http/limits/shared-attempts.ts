import { createHmac } from 'node:crypto';
import { countAttempt, uncountAttempt } from '../../../db/attempts';
import type { Sql } from '../../../db/pool';
import { createAttempts, LIMITS, type AttemptKind, type Attempts } from './attempts';

/** The other limits protect the process itself, and must cost less than what they turn away. */
const SHARED: readonly AttemptKind[] = [
  'password-for-account',
  'password-from-address',
  'code-for-account',
  'event-password',
  'email-from-address',
  'sign-up-from-address',
];

/** For a room with several web processes, where more of them must not mean more guesses. */
export function createSharedAttempts(sql: Sql, secret: string): Attempts {
  const here = createAttempts();
  const counterOf = (kind: AttemptKind, key: string): Buffer =>
    createHmac('sha256', secret).update(`attempts ${kind} ${key}`).digest();

  return {
    async allow(kind, key) {
      if (!SHARED.includes(kind)) return here.allow(kind, key);
      const { points, duration } = LIMITS[kind];
      return (await countAttempt(sql, counterOf(kind, key), duration)) <= points;
    },
    forgive: (kind, key) =>
      SHARED.includes(kind) ? uncountAttempt(sql, counterOf(kind, key)) : here.forgive(kind, key),
  };
}
