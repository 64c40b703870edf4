/** The line for a full event. It changes only under the event's lock. */

import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

export interface Waiter {
  tournamentId: string;
  userId: string;
}

export interface WaitingPlace extends Waiter {
  priceCents: Cents;
  contribution?: string;
}

/** At the back of the line. */
export async function insertPlace(tx: Sql, place: WaitingPlace): Promise<void> {
  const { tournamentId, userId, priceCents, contribution = null } = place;
  await deletePlace(tx, place);
  await tx`
    insert into private.waiting_places (tournament_id, user_id, price, contribution)
    values (${tournamentId}, ${userId}, ${fromCents(priceCents)}, ${contribution})`;
}

export async function deletePlace(tx: Sql, { tournamentId, userId }: Waiter): Promise<void> {
  await tx`
    delete from private.waiting_places where tournament_id = ${tournamentId} and user_id = ${userId}`;
}

export async function markPassedOver(tx: Sql, waiter: Waiter, refusal: string): Promise<void> {
  await tx`
    update private.waiting_places set refusal = ${refusal}
    where tournament_id = ${waiter.tournamentId} and user_id = ${waiter.userId}`;
}

export interface WaitingLine {
  length: number;
  /** The viewer's, from 1, or null if they are not in the line. */
  place: number | null;
  /** Why the viewer could not be entered when their turn came. */
  refusal: string | null;
}

export async function readLine(
  sql: Sql,
  tournamentId: string,
  viewerId: string | null,
): Promise<WaitingLine> {
  const [line] = await sql<WaitingLine[]>`
    select count(*) filter (where w.refusal is null) as length,
      nullif(count(*) filter (where w.refusal is null and own.refusal is null and w.id <= own.id), 0)
        as place,
      max(own.refusal) as refusal
    from private.waiting_places w
    left join private.waiting_places own
      on own.tournament_id = w.tournament_id and own.user_id = ${viewerId}
    where w.tournament_id = ${tournamentId}`;
  return line ?? { length: 0, place: null, refusal: null };
}

export async function findFirstInLine(
  sql: Sql,
  tournamentId: string,
): Promise<WaitingPlace | null> {
  const [first] = await sql<{ userId: string; price: string; contribution: string | null }[]>`
    select user_id, price, contribution from private.waiting_places
    where tournament_id = ${tournamentId} and refusal is null order by id limit 1`;
  if (!first) return null;
  const { userId, price, contribution } = first;
  return {
    tournamentId,
    userId,
    priceCents: toCents(price),
    contribution: contribution ?? undefined,
  };
}

/** The events that have a free place and somebody waiting for it. */
export async function listEventsWithRoom(sql: Sql): Promise<string[]> {
  const events = await sql<{ id: string }[]>`
    select distinct t.id from private.waiting_places w join tournaments t on t.id = w.tournament_id
    where w.refusal is null and t.registration_open and t.ended_at is null
      and (t.max_players is null or t.current_players < t.max_players)`;
  return events.map(({ id }) => id);
}

/** A line outlasts its event by a day, so that those in it hear if it was cancelled. */
export async function pruneLines(sql: Sql): Promise<void> {
  await sql`
    delete from private.waiting_places w using tournaments t
    where t.id = w.tournament_id and t.ended_at < now() - interval '1 day'`;
}
