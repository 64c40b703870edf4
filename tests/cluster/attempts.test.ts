import { expect, test } from 'vitest';
import { LIMITS } from '../../app/http/limits/attempts';
import { createSharedAttempts } from '../../app/http/limits/shared-attempts';
import { useClub } from '../db/club';

const club = useClub();

test('a second web process gives no more guesses at a password', async () => {
  const { sql } = club.db;
  const webs = [createSharedAttempts(sql, 'secret'), createSharedAttempts(sql, 'secret')];
  const guess = (at: number, key = 'ann@example.com') =>
    webs[at % 2].allow('password-for-account', key);
  const { points } = LIMITS['password-for-account'];

  await guess(0);
  await webs[1].forgive('password-for-account', 'ann@example.com');
  const allowed = await Promise.all(Array.from({ length: 2 * points }, (_, at) => guess(at)));
  expect(allowed.filter(Boolean)).toHaveLength(points);
  expect(await guess(0, 'bob@example.com')).toBe(true);

  await sql`update private.attempts set expires_at = now()`;
  expect(await guess(0)).toBe(true);
  expect(await webs[0].allow('request-by-member', 'ann')).toBe(true);
  expect(await sql`select made from private.attempts`).toEqual([{ made: 1 }]);
});
