import type postgres from 'postgres';
import type { TournamentStatus } from '../../engine/event/kinds';
import type { SeasonTerms } from '../../engine/seasons/terms';
import type { Sql } from '../pool';
import { isId } from '../text';

/** A season that has `ended` is past its last day, and waits for an admin to close it. */
export type SeasonStatus = 'coming' | 'running' | 'ended' | 'closed';

export interface Season extends SeasonTerms {
  id: string;
  status: SeasonStatus;
  timeZone: string;
  /** Milliseconds since 1970. */
  closedAt: number | null;
  final: { id: string; name: string; status: TournamentStatus; startsAt: number | null } | null;
}

/** Any number that nothing else in the database locks. */
const SEASONS_LOCK = 0x73656173;

/** `chosen` is the `where`, `order by` and `limit` of a query on `private.seasons s`. */
export async function selectSeasons(sql: Sql, chosen: postgres.Fragment): Promise<Season[]> {
  const rows = await sql<(Omit<Season, 'closedAt'> & { closedAt: Date | null })[]>`
    select s.id, s.name, to_char(s.first_day, 'YYYY-MM-DD') as first_day,
      to_char(s.last_day, 'YYYY-MM-DD') as last_day, s.time_zone,
      to_jsonb(s.event_types) as event_types, s.min_entries, s.formula, s.best_of,
      s.points_table, s.attendance_points, s.knockout_points, s.ticket_places, s.final_id, s.closed_at,
      case when s.closed_at is not null then 'closed' when now() < s.starts_at then 'coming'
        when now() < s.ends_at then 'running' else 'ended' end as status,
      (select json_build_object('id', id, 'name', name, 'status', status,
          'startsAt', floor(extract(epoch from starts_at) * 1000))
        from tournaments where id = s.final_id) as final
    from private.seasons s ${chosen}`;
  return rows.map((row) => ({ ...row, closedAt: row.closedAt?.getTime() ?? null }));
}

export async function findSeason(sql: Sql, id: string): Promise<Season | null> {
  if (!isId(id)) return null;
  return (await selectSeasons(sql, sql`where s.id = ${id}`))[0] ?? null;
}

/** Open ones first, by their start, and then the archive from its latest. */
export function listSeasons(sql: Sql): Promise<Season[]> {
  return selectSeasons(sql, sql`order by s.closed_at desc nulls first, s.starts_at, s.created_at`);
}

/**
 * One lock for them all, so that an event which completes while a season is being created is not
 * missed by both. Take it before any tournament's.
 */
export async function lockSeasons(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(${SEASONS_LOCK})`;
}
