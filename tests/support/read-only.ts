import type { Database } from '../../db/pool';

/** Turning it on ends the room's sessions, since only new ones take the setting. Off ends none. */
export async function setReadOnly(db: Database, on: boolean): Promise<void> {
  await db.transaction(async (tx) => {
    await tx`set transaction read write`;
    const [{ name }] = await tx`select current_database() as name`;
    await tx.unsafe(`alter database ${name} set default_transaction_read_only = ${on}`);
  });
  if (!on) return;
  await db.sql`
    select pg_terminate_backend(pid, 10000) from pg_stat_activity
    where datname = current_database() and application_name <> 'shuffleup command'`;
}
