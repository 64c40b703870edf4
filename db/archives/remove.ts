/** Which events' hands may be archived, and taking them out of the database. */
import type postgres from 'postgres';
import { must } from '../../engine/invariant';
import { isTallied } from '../integrity/tallies';
import type { Sql } from '../pool';

/** A worker that still needs an event's hands. */
export type Wait = 'not-counted' | 'not-tallied' | 'shuffle-not-revealed';

export interface OldEvent {
  id: string;
  name: string;
  endedAt: Date;
  hands: number;
  /** Those that stay in the room as well. */
  kept: number;
  waitsFor: Wait | null;
}

/** An event as a file holds it. */
export interface FiledEvent {
  id: string;
  hands: number;
  /** Of its hands' lines. */
  sha256: string;
}

/** The hand `h` is starred, or a case or a signal cites it. */
function isKept(sql: Sql): postgres.Fragment {
  return sql`(
    exists (select from private.starred_hands where hand_id = h.id)
    or exists (select from private.telling_hands where hand_id = h.id)
    or exists (select from private.cases where tournament_id = h.tournament_id and hand_number = h.number))`;
}

/** Those that ended before this time and still have their hands, the oldest first. */
export async function listOldEvents(sql: Sql, before: Date): Promise<OldEvent[]> {
  const rows = await sql<OldEvent[]>`
    select t.id, t.name, t.ended_at, stored.hands, stored.kept,
      case
        when stored.uncounted or not exists (select from private.uncounted_hands) then 'not-counted'
        when not ${isTallied(sql)} then 'not-tallied'
        when exists (
          select from private.shuffles
          where tournament_id = t.id and revealed_secret is null and not lost)
          then 'shuffle-not-revealed'
      end as waits_for
    from tournaments t cross join lateral (
      select count(*) as hands, count(*) filter (where ${isKept(sql)}) as kept,
        bool_or(exists (select from private.uncounted_hands where h.id between first_id and last_id))
          as uncounted
      from private.hands h where h.tournament_id = t.id) stored
    where t.ended_at < ${before} and t.hands_archived_at is null and stored.hands > 0
    order by t.ended_at, t.id`;
  return [...rows];
}

/** Says how many the event has. Until the transaction ends, none can be starred or reported. */
export async function lockHands(tx: Sql, tournamentId: string): Promise<number> {
  const [row] = await tx<{ hands: number }[]>`
    select count(*) as hands
    from (select from private.hands where tournament_id = ${tournamentId} for update) locked`;
  return must(row).hands;
}

export async function markArchived(tx: Sql, event: FiledEvent, file: string): Promise<void> {
  await tx`update tournaments set hands_archived_at = now() where id = ${event.id}`;
  await tx`
    insert into private.archived_events (tournament_id, file, hands, first_hand_id, last_hand_id, sha256)
    select ${event.id}, ${file}, count(*), min(id), max(id), ${event.sha256}
    from private.hands where tournament_id = ${event.id}`;
}

/**
 * Says how many it deleted. A member's searches keep only the hands that they starred themselves,
 * since a list of the others would show which are cited, or starred by somebody else.
 */
export async function deleteHands(tx: Sql, tournamentId: string): Promise<number> {
  await tx`
    delete from private.player_hands p
    where user_id = any(array(select user_id from tournament_entries where tournament_id = ${tournamentId}))
      and tournament_id = ${tournamentId}
      and not exists (select from private.starred_hands where user_id = p.user_id and hand_id = p.hand_id)`;
  const deleted = await tx`
    delete from private.hands h where tournament_id = ${tournamentId} and not ${isKept(tx)}`;
  return deleted.count;
}

/** Lets new rows use the space of the deleted ones. */
export async function reuseSpace(sql: Sql): Promise<void> {
  await sql`vacuum (analyze) private.hands, private.player_hands`;
}

/** Gives the space back to the disk. No hand can be read or stored meanwhile. */
export async function returnSpace(sql: Sql): Promise<void> {
  // Alone, a full vacuum keeps the rows deleted since any of the server's databases began a write.
  await reuseSpace(sql);
  await sql`vacuum (full, analyze) private.hands, private.player_hands`;
}
