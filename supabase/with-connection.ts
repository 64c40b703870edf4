import postgres from 'postgres';
import { driverTarget } from '../runtime/database-tls';
import { messageOf, UserError } from '../runtime/user-error';

const OPENING_SECONDS = 15;

/** Runs `work` on a connection of its own, which is closed when it ends or its time is up. */
export async function withConnection<T>(
  url: string,
  seconds: number,
  work: (sql: postgres.Sql) => Promise<T>,
): Promise<T> {
  const target = driverTarget(url);
  const sql = postgres(target.url, {
    ssl: target.ssl,
    max: 1,
    max_lifetime: null,
    onnotice: () => undefined,
  });
  try {
    await within(OPENING_SECONDS, sql`select`).catch((cause: unknown) => {
      const { host } = new URL(url);
      throw new UserError(`Cannot use the database at ${host}: ${messageOf(cause)}`, { cause });
    });
    return await within(seconds, work(sql));
  } finally {
    await sql.end({ timeout: 0 });
  }
}

function within<T>(seconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new UserError(`The database has not answered for ${seconds} seconds.`);
    const timer = setTimeout(() => reject(late), seconds * 1000);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
