import { setTimeout as delay } from 'node:timers/promises';
import type { Sql } from '../db/pool';
import { ping } from '../db/storage';
import { healthOf, type Health } from '../runtime/health';

/** A monitor should hear what is wrong before its own patience ends. */
const DATABASE_TIMEOUT_MS = 3000;

/** The process's own health, with whether the database answers. */
export async function withDatabaseHealth(sql: Sql, own: () => Health): Promise<Health> {
  const answered = ping(sql).then(
    () => true,
    () => false,
  );
  const up = await Promise.race([answered, delay(DATABASE_TIMEOUT_MS, false, { ref: false })]);
  const { problems, warnings } = own();
  return healthOf(up ? problems : ['The database does not answer.', ...problems], warnings);
}
