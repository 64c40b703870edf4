import { must } from '../engine/invariant';
import type { Database, Sql } from './pool';

/** A read-only database refuses this, though it changes nothing. */
export async function tryUpdate(sql: Sql): Promise<void> {
  await sql`update private.room set secret_fingerprint = null where false`;
}

/** Writes a megabyte and drops it. A smaller write may fit a page that the disk already holds. */
export async function tryGrowing(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    // A role may be allowed to write the room's tables, and not to make temporary ones.
    const allowed = await tx`select where has_database_privilege(current_database(), 'temporary')`;
    if (allowed.length === 0) return tryUpdate(tx);
    await tx`
      create temporary table room_to_grow on commit drop as
      select repeat('.', 1000) as filling from generate_series(1, 1000)`;
  });
}

export async function readDatabaseBytes(sql: Sql): Promise<number> {
  const [row] = await sql<
    { bytes: number }[]
  >`select pg_database_size(current_database()) as bytes`;
  return must(row).bytes;
}

export async function ping(sql: Sql): Promise<void> {
  await sql`select 1`;
}
