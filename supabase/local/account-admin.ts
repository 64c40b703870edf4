import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import postgres from 'postgres';
import { AUTH_DEADLINE_MS, type AccountAdmin, type AccountResult } from '../accounts';

/** The cost at which Auth itself hashes. */
const BCRYPT_COST = 10;

/** Lite has no admin API, so this writes its tables. It throws when the database fails. */
export function createLocalAccountAdmin(
  databaseUrl: string,
  deadlineMs = AUTH_DEADLINE_MS,
): AccountAdmin {
  async function change(
    userId: string,
    statement: (sql: postgres.Sql) => Promise<{ count: number }>,
  ): Promise<AccountResult> {
    // The server's own limit keeps a change that was given up on from being made later.
    const connection = { statement_timeout: deadlineMs };
    const sql = postgres(databaseUrl, { max: 1, fetch_types: false, connection });
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      const error = new Error(`The database gave no answer within ${deadlineMs / 1000} s`);
      timer = setTimeout(reject, deadlineMs, error);
    });
    const { count } = await Promise.race([statement(sql), overdue]).finally(() => {
      clearTimeout(timer);
      return sql.end({ timeout: 0 });
    });
    return count === 1 ? { ok: true, userId } : { ok: false, refusal: 'no-such-account' };
  }

  return {
    async setPassword(userId, password) {
      const hashed = await hashOffThread(password);
      return change(
        userId,
        (sql) => sql`
          with ended as (delete from auth.sessions where user_id = ${userId})
          update auth.users set encrypted_password = ${hashed}, updated_at = now()
          where id = ${userId}`,
      );
    },
    async setEmail(userId, email) {
      // Lite keeps an identity's data as a JSON string, and reads an object as well.
      const changed = await change(
        userId,
        (sql) => sql`
          with free as (select where not exists (select from auth.users where email = ${email})),
          identity as (
            update auth.identities
            set identity_data =
              (identity_data #>> '{}')::jsonb || jsonb_build_object('email', ${email}::text)
            from free where user_id = ${userId} and provider = 'email')
          update auth.users set email = ${email}, updated_at = now() from free where id = ${userId}`,
      );
      return changed.ok ? changed : { ok: false, refusal: 'email-taken' };
    },
    deleteAccount: (userId) =>
      change(userId, (sql) => sql`delete from auth.users where id = ${userId}`),
  };
}

/** Hashing in JavaScript takes a tenth of a second, for which no table should wait. */
async function hashOffThread(password: string): Promise<string> {
  const bcryptjs = createRequire(import.meta.url).resolve('bcryptjs');
  const script = `
    const { parentPort, workerData: { bcryptjs, password } } = require('node:worker_threads');
    parentPort.postMessage(require(bcryptjs).hashSync(password, ${BCRYPT_COST}));`;
  const worker = new Worker(script, { eval: true, workerData: { bcryptjs, password } });
  const [hashed] = (await once(worker, 'message')) as [string];
  return hashed;
}
