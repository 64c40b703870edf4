import type { Sql } from '../pool';

export interface DueEvent {
  id: string;
  minPlayers: number;
}

/** An event that downtime has made this late waits for an admin: its players have gone home. */
const OVERDUE_MINUTES = 15;

export async function markOverdue(sql: Sql): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    update public.tournaments set overdue = true
    where id in (
      select id from public.tournaments
      where status = 'registering' and ended_at is null and not overdue and event_format <> 'in_person'
        and starts_at < now() - ${OVERDUE_MINUTES} * interval '1 minute'
      for no key update skip locked)
    returning id`;
  return rows.map((row) => row.id);
}

/** Those of the events whose row somebody holds just now. */
export async function findLocked(sql: Sql, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const free = await sql<{ id: string }[]>`
    select id from public.tournaments where id = any (${ids}::uuid[]) for no key update skip locked`;
  return ids.filter((id) => !free.some((row) => row.id === id));
}

/** Events whose time has come, and sit-and-gos that are full. With an id, locks that one. */
export async function findDue(sql: Sql, lockId?: string): Promise<DueEvent[]> {
  return sql<DueEvent[]>`
    select id, min_players from public.tournaments
    where status = 'registering' and ended_at is null and not overdue and event_format <> 'in_person'
      and (starts_at between now() - ${OVERDUE_MINUTES} * interval '1 minute' and now()
        or (type = 'SNG' and current_players >= max_players))
    ${lockId ? sql`and id = ${lockId} for no key update` : sql`order by starts_at, created_at`}`;
}

/** Admins' acts before the start are already in the feed, and play's items follow them. */
export async function countFeed(sql: Sql, tournamentId: string): Promise<number> {
  const [row] = await sql<{ last: number | null }[]>`
    select max(number) as last from public.tournament_events where tournament_id = ${tournamentId}`;
  return row?.last ?? 0;
}
