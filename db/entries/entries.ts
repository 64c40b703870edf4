import type { TournamentStatus } from '../../engine/event/kinds';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Account } from '../credits/ledger';
import type { Sql } from '../pool';
import { isId } from '../text';
import { IS_AHEAD } from '../tournaments/flights';
import type { EntryStatus } from '../tournaments/listing';

export async function insertEntries(
  tx: Sql,
  tournamentId: string,
  entries: { entryId: string; userId: string }[],
  { byToken, flight }: { byToken: boolean; flight: number | null },
): Promise<void> {
  const userIds = entries.map((entry) => entry.userId);
  const entryIds = entries.map((entry) => entry.entryId);

  // `on conflict` would wait for the host, which writes a re-entrant's registration.
  await tx`
    insert into tournament_registrations (tournament_id, user_id)
    select ${tournamentId}, given.id from unnest(${userIds}::uuid[]) as given (id)
    where not exists (
      select from tournament_registrations
      where tournament_id = ${tournamentId} and user_id = given.id)`;
  await tx`
    insert into tournament_entries (id, tournament_id, user_id, by_token, flight, guest_id, registration_id)
    select given.id, ${tournamentId}, given.user_id, ${byToken}, ${flight}::smallint,
      (select id from profiles where id = given.user_id and status = 'guest'), (
      select id from tournament_registrations
      where tournament_id = ${tournamentId} and user_id = given.user_id)
    from unnest(${entryIds}::uuid[], ${userIds}::uuid[]) as given (id, user_id)`;
  await tx`
    update tournaments set current_players = current_players + ${entries.length}
    where id = ${tournamentId}`;
}

/** Returns the entry's id, or null if the player has none that is waiting for its start. */
export async function withdrawEntry(
  tx: Sql,
  tournamentId: string,
  userId: string,
): Promise<string | null> {
  if (!isId(userId)) return null;
  const [entry] = await tx<{ id: string }[]>`
    update tournament_entries e set status = 'withdrawn', registration_id = null from tournaments t
    where t.id = e.tournament_id and t.id = ${tournamentId} and e.user_id = ${userId}
      and ${tx.unsafe(IS_AHEAD)}
    returning e.id`;
  if (entry) await uncountEntry(tx, tournamentId, userId);
  return entry?.id ?? null;
}

/** For an in-person event, whose host has let go of the entry. */
export async function withdrawSeatedEntry(
  tx: Sql,
  { entryId, tournamentId, userId }: { entryId: string; tournamentId: string; userId: string },
): Promise<void> {
  await tx`
    update tournament_entries
    set status = 'withdrawn', registration_id = null, stack = 0, table_number = null,
      seat_number = null, play_state = null
    where id = ${entryId}`;
  await uncountEntry(tx, tournamentId, userId);
}

async function uncountEntry(tx: Sql, tournamentId: string, userId: string): Promise<void> {
  // An earlier entry keeps it.
  await tx`
    delete from tournament_registrations r
    where tournament_id = ${tournamentId} and user_id = ${userId}
      and not exists (select from tournament_entries where registration_id = r.id)`;
  await tx`update tournaments set current_players = current_players - 1 where id = ${tournamentId}`;
}

/** One for each of the player's entries, or of those in one flight. It is empty unless they are registered. */
export async function listEntryStatuses(
  sql: Sql,
  tournamentId: string,
  userId: string,
  flight: number | null = null,
): Promise<EntryStatus[]> {
  const entries = await sql<{ status: EntryStatus }[]>`
    select status from tournament_entries
    where tournament_id = ${tournamentId} and user_id = ${userId} and status <> 'withdrawn'
      ${flight ? sql`and flight = ${flight}` : sql``}`;
  return entries.map(({ status }) => status);
}

/** What each account gained from the entry and from the chips that it was sold. */
export async function readEntryPayments(
  sql: Sql,
  entryId: string,
): Promise<{ account: Account; cents: Cents; ticketId: string | null }[]> {
  const paid = await sql<{ account: Account; amount: string; ticketId: string | null }[]>`
    select p.account, sum(p.amount) as amount, max(t.ticket_id::text) as ticket_id
    from ledger_transfers t join ledger_postings p on p.transfer_id = t.id
    where t.entry_id = ${entryId} and (t.kind = 'entry' or t.cause in (
      select 'purchase:' || id from tournament_purchases
      where entry_id = ${entryId} and status = 'used'))
    group by p.account`;
  return paid.map(({ amount, ...row }) => ({ ...row, cents: toCents(amount) }));
}

/** The entries that count and were paid with a ticket. A season's is good for this event only. */
export function listTicketEntries(
  sql: Sql,
  tournamentId: string,
): Promise<{ entryId: string; ofSeason: boolean }[]> {
  return sql<{ entryId: string; ofSeason: boolean }[]>`
    select e.id as entry_id, k.good_for is not null as of_season
    from tournament_entries e
    join ledger_transfers l on l.entry_id = e.id and l.kind = 'entry'
    join tickets k on k.id = l.ticket_id
    where e.tournament_id = ${tournamentId} and e.status not in ('withdrawn', 'removed')`;
}

/** Locks the events that the member is in, or waiting for. */
export function lockEventsOf(
  tx: Sql,
  userId: string,
): Promise<{ id: string; status: TournamentStatus }[]> {
  return tx<{ id: string; status: TournamentStatus }[]>`
    select id, status from tournaments
    where ended_at is null and id in (
      select tournament_id from tournament_entries
      where user_id = ${userId} and status in ('waiting', 'playing', 'qualified'))
    order by id for no key update`;
}
