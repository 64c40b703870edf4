/** What the room still knows of the hands that have been moved to a file. */
import { invariant } from '../../engine/invariant';
import type { Sql } from '../pool';
import { containing } from '../text';

export async function isArchived(sql: Sql, tournamentId: string): Promise<boolean> {
  const rows = await sql`select from private.archived_events where tournament_id = ${tournamentId}`;
  return rows.length > 0;
}

/** For the end of a download, which must fail if hands were removed while it was being read. */
export async function requireNotArchived(sql: Sql, tournamentId: string): Promise<void> {
  invariant(!(await isArchived(sql, tournamentId)), 'the event’s hands have been archived');
}

/** For a hand that was not found. Events overlap, so an id does not say which one it was in. */
export async function wasArchived(
  sql: Sql,
  key: { tournamentId: string } | { id: number },
): Promise<boolean> {
  if ('tournamentId' in key) return isArchived(sql, key.tournamentId);
  const rows = await sql`
    select from private.archived_events
    where ${key.id}::bigint between first_hand_id and last_hand_id limit 1`;
  return rows.length > 0;
}

/** Whether `searchHands` would have found more, had nothing been archived. */
export async function matchesArchived(sql: Sql, number: number, eventName = ''): Promise<boolean> {
  const rows = await sql`
    select from private.archived_events a join tournaments t on t.id = a.tournament_id
    where t.name ilike ${containing(eventName)}
      and (${number}::bigint between 1 and a.hands
        or ${number}::bigint between a.first_hand_id and a.last_hand_id)
    limit 1`;
  return rows.length > 0;
}

/** The archived events that a member entered, narrowed as a search is. Practice counts only by name. */
export async function countArchivedEvents(
  sql: Sql,
  userId: string,
  { tournamentId, opponentId }: { tournamentId?: string; opponentId?: string } = {},
): Promise<number> {
  const rows = await sql`
    select from tournament_registrations r
    where user_id = ${userId} ${tournamentId ? sql`and tournament_id = ${tournamentId}` : sql``}
      and (select hands_archived_at is not null ${tournamentId ? sql`` : sql`and not practice`}
        from tournaments where id = r.tournament_id)
      ${
        opponentId
          ? sql`and (select count(*) from tournament_registrations
              where tournament_id = r.tournament_id and user_id = ${opponentId}) > 0`
          : sql``
      }`;
  return rows.length;
}

/** Whether a member has entered an event that has started and is neither practice nor archived. */
export async function hasUnarchivedEvent(sql: Sql, userId: string): Promise<boolean> {
  const rows = await sql`
    select from tournament_registrations r
    where user_id = ${userId}
      and (select started_at is not null and hands_archived_at is null and not practice
        from tournaments where id = r.tournament_id)
    limit 1`;
  return rows.length > 0;
}

/** Times are milliseconds since 1970. */
export interface ArchiveFile {
  file: string;
  /** Those that have not been brought back. */
  events: number;
  hands: number;
  firstEndedAt: number;
  lastEndedAt: number;
}

/** The latest first. */
export async function listArchiveFiles(sql: Sql): Promise<ArchiveFile[]> {
  const rows = await sql<ArchiveFile[]>`
    select a.file, count(*) as events, sum(a.hands) as hands,
      (extract(epoch from min(t.ended_at)) * 1000)::bigint as first_ended_at,
      (extract(epoch from max(t.ended_at)) * 1000)::bigint as last_ended_at
    from private.archived_events a join tournaments t on t.id = a.tournament_id
    group by a.file order by max(t.hands_archived_at) desc`;
  return [...rows];
}
