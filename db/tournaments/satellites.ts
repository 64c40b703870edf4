import { MAX_PAGE_SIZE } from '../paging';
import type { Sql } from '../pool';
import { selectListings, type Listing } from './listing';

/** Any number that nothing else in the database locks. */
const SCHEDULE_LOCK = 0x74656d70;

/**
 * For whatever changes starts, targets or templates, since each may reach other events. Take it
 * before any tournament's lock.
 */
export async function lockSchedule(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(${SCHEDULE_LOCK})`;
}

/** Earliest first. */
export function listSatellites(
  sql: Sql,
  targetId: string,
  viewerId: string | null = null,
): Promise<Listing[]> {
  const chosen = sql`where t.target_id = ${targetId} order by t.starts_at limit ${MAX_PAGE_SIZE}`;
  return selectListings(sql, viewerId, chosen);
}

/** Holds the target, so that its price cannot change before the satellite is there to fix it. */
export async function holdTarget(tx: Sql, id: string): Promise<Listing | null> {
  const [target] = await selectListings(tx, null, tx`where t.id = ${id} for share of t`);
  return target ?? null;
}

/** An event counts as feeding itself. */
export async function feeds(sql: Sql, fromId: string, toId: string): Promise<boolean> {
  const rows = await sql`
    with recursive chain (id) as (
      select ${fromId}::uuid
      union select t.target_id from chain join tournaments t using (id)
    )
    select from chain where id = ${toId}`;
  return rows.length > 0;
}

/** A satellite that would not start before its target, where either is one of these events. */
export async function findLateSatellite(sql: Sql, ids: string[]): Promise<string | null> {
  const [late] = await sql<{ id: string }[]>`
    select s.id from tournaments s join tournaments t on t.id = s.target_id
    where s.status = 'registering' and t.status = 'registering'
      and s.starts_at >= greatest(t.starts_at, to_timestamp((t.days -> case
        when s.target_flight < jsonb_array_length(t.days) then nullif(s.target_flight, 1) - 1
        else -2 end -> 'startsAt')::numeric / 1000))
      and (s.id = any(${ids}::uuid[]) or t.id = any(${ids}::uuid[]))`;
  return late?.id ?? null;
}

/** The events that have a start and have not reached it, soonest first. */
export function listScheduled(sql: Sql): Promise<Listing[]> {
  return selectListings(
    sql,
    null,
    sql`where t.ended_at is null and t.status = 'registering' and t.starts_at > now() order by t.starts_at, t.id`,
  );
}
