import { setTimeout as delay } from 'node:timers/promises';
import type { Sql } from './pool';

/** A monitor should hear what is wrong before its own patience ends. */
const DATABASE_TIMEOUT_MS = 3000;

export async function findDatabaseProblems(sql: Sql): Promise<string[]> {
  const answered = sql`select 1`.then(
    () => true,
    () => false,
  );
  const up = await Promise.race([answered, delay(DATABASE_TIMEOUT_MS, false, { ref: false })]);
  return up ? [] : ['The database does not answer.'];
}
