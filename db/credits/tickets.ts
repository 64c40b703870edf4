import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';
import { isId } from '../text';

interface Named {
  id: string;
  name: string;
}

export interface Ticket {
  id: string;
  valueCents: Cents;
  /** The satellite in which it was won, if it was. */
  wonIn: Named | null;
  /** A ticket that was won in a season is good for that season's final only. */
  season: Named | null;
  goodFor: Named | null;
  /** Milliseconds since 1970. */
  issuedAt: number;
}

/** The member's unspent tickets, oldest first. */
export async function listTickets(sql: Sql, userId: string): Promise<Ticket[]> {
  const rows = await sql<
    (Omit<Ticket, 'valueCents' | 'issuedAt'> & { value: string; createdAt: Date })[]
  >`
    select k.id, k.value, k.created_at,
      (select json_build_object('id', id, 'name', name) from tournaments where id = k.won_in) as won_in,
      (select json_build_object('id', id, 'name', name) from private.seasons where id = k.season_id)
        as season,
      (select json_build_object('id', id, 'name', name) from tournaments where id = k.good_for) as good_for
    from tickets k where k.user_id = ${userId} and k.status = 'held' order by k.created_at`;
  return rows.map(({ value, createdAt, ...ticket }) => ({
    ...ticket,
    valueCents: toCents(value),
    issuedAt: createdAt.getTime(),
  }));
}

/** The caller posts its value to the `tickets` account. */
export async function issueTicket(
  tx: Sql,
  ticket: {
    userId: string;
    valueCents: Cents;
    wonIn?: string;
    boundFor?: string;
    seasonId?: string;
    goodFor?: string;
  },
): Promise<string> {
  const {
    userId,
    valueCents,
    wonIn = null,
    boundFor = null,
    seasonId = null,
    goodFor = null,
  } = ticket;
  const [made] = await tx<{ id: string }[]>`
    insert into tickets (user_id, value, won_in, bound_for, season_id, good_for)
    values (${userId}, ${fromCents(valueCents)}, ${wonIn}, ${boundFor}, ${seasonId}, ${goodFor})
    returning id`;
  return must(made).id;
}

export async function holdsTicketFor(sql: Sql, userId: string, finalId: string): Promise<boolean> {
  const held = await sql`
    select from tickets where user_id = ${userId} and good_for = ${finalId} and status = 'held'`;
  return held.length > 0;
}

/**
 * Under the wallet's lock. Takes a ticket that is good for this event only, or else the oldest
 * ordinary one of its cost, and returns its id.
 */
export async function spendTicket(
  tx: Sql,
  userId: string,
  event: { id: string; costCents: Cents },
  onlyId?: string,
): Promise<string | undefined> {
  const [spent] = await tx<{ id: string }[]>`
    update tickets set status = 'spent', bound_for = null
    where id = (
      select id from tickets
      where user_id = ${userId} and status = 'held' and value = ${fromCents(event.costCents)}
        and (good_for is null or good_for = ${event.id})
        ${onlyId ? tx`and id = ${onlyId}` : tx``}
      order by good_for nulls last, created_at limit 1)
    returning id`;
  return spent?.id;
}

/** Returns its value, or null if the member does not hold it. The caller posts that. */
export async function markRevoked(tx: Sql, userId: string, id: string): Promise<Cents | null> {
  if (!isId(id)) return null;
  const [ticket] = await tx<{ value: string }[]>`
    update tickets set status = 'revoked', bound_for = null
    where id = ${id} and user_id = ${userId} and status = 'held' returning value`;
  return ticket ? toCents(ticket.value) : null;
}

export async function markUnspent(tx: Sql, id: string): Promise<void> {
  await tx`update tickets set status = 'held' where id = ${id}`;
}

/** A seat that has been won, and is yet to be taken in its target. */
export interface WonSeat {
  ticketId: string;
  userId: string;
  tournamentId: string;
  /** The one that its satellite feeds, if that names one. */
  flight: number | null;
}

export function listWonSeats(sql: Sql): Promise<WonSeat[]> {
  return sql<WonSeat[]>`
    select id as ticket_id, user_id, bound_for as tournament_id,
      (select target_flight from tournaments where id = won_in) as flight
    from tickets where bound_for is not null order by created_at`;
}

/** Makes it an ordinary ticket, and says whether it was not one already. */
export async function unbindTicket(tx: Sql, id: string): Promise<boolean> {
  const due =
    await tx`update tickets set bound_for = null where id = ${id} and bound_for is not null`;
  return due.count > 0;
}

/** The unspent tickets that a season has awarded for this final. */
export function listHeldFor(sql: Sql, finalId: string): Promise<{ id: string; userId: string }[]> {
  return sql<{ id: string; userId: string }[]>`
    select id, user_id from tickets where good_for = ${finalId} and status = 'held' order by id`;
}

/** The name of the season whose tickets for this final stand, if any do. */
export async function findTicketSeason(sql: Sql, finalId: string): Promise<string | null> {
  const [season] = await sql<{ name: string }[]>`
    select s.name from tickets k join private.seasons s on s.id = k.season_id
    where k.good_for = ${finalId} and k.status <> 'revoked' limit 1`;
  return season?.name ?? null;
}
