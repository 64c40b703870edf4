/** A season's final, and the tickets that are good for it alone. */
import { invariant, must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { revokeTicket } from '../credits/grants';
import { lockWallet, post } from '../credits/ledger';
import { issueTicket } from '../credits/tickets';
import { registerWithin } from '../entries/register';
import { unregisterWithin } from '../entries/unregister';
import { refuse, type Outcome } from '../outcome';
import type { Sql } from '../pool';
import { findOwnPart } from '../shuffle/published';
import type { Problems } from '../field-problems';
import { findListing } from '../tournaments/details';
import type { Listing } from '../tournaments/listing';
import { MAX_ENTRIES, type TournamentSettings } from '../tournaments/settings';
import type { Season } from './season';

export type FinalRefusal =
  | 'no-final'
  | 'final-cancelled'
  | 'final-started'
  | 'final-is-sit-and-go'
  | 'final-is-free'
  | 'final-is-taken'
  | 'final-too-small';

export const FINAL_PROBLEMS: Record<FinalRefusal, string> = {
  'no-final': 'The top places win tickets, and the season has no final for them. Choose one.',
  'final-cancelled': 'That final has been cancelled. Choose another.',
  'final-started': 'That final has already started. Choose another.',
  'final-is-sit-and-go': 'A final needs a start time, or it would start as soon as it was full.',
  'final-is-free':
    'A ticket pays a buy-in, and that final has none. Give it one: the club pays it.',
  'final-is-taken': 'That is the final of another season.',
  'final-too-small': 'The final has no room for all the winners. Raise its maximum of players.',
};

export interface FinalChoice {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  startsAt: number;
  costCents: Cents;
}

/** The events that could be this season's final, soonest first. */
export async function listFinalChoices(sql: Sql, seasonId: string | null): Promise<FinalChoice[]> {
  const rows = await sql<{ id: string; name: string; startsAt: Date; cost: string }[]>`
    select id, name, starts_at, buy_in + entry_fee as cost from tournaments t
    where ended_at is null and status = 'registering' and type <> 'SNG' and not exists (
      select from private.seasons where final_id = t.id and id is distinct from ${seasonId}::uuid)
    order by starts_at, id`;
  return rows.map(({ cost, startsAt, ...row }) => ({
    ...row,
    startsAt: startsAt.getTime(),
    costCents: toCents(cost),
  }));
}

/** Whether the event can be this season's final, and seat these winners. */
export async function checkFinal(
  sql: Sql,
  { id, finalId }: { id: string | null; finalId: string | null },
  winnerIds: string[] = [],
): Promise<Outcome<FinalRefusal, { final: Listing }>> {
  const final = finalId === null ? null : await findListing(sql, finalId);
  if (!final) return refuse('no-final');
  if (final.status === 'cancelled') return refuse('final-cancelled');
  if (final.status !== 'registering') return refuse('final-started');
  if (final.type === 'SNG') return refuse('final-is-sit-and-go');
  if (final.buyInCents + final.feeCents === 0) return refuse('final-is-free');

  const [row] = await sql<{ taken: boolean; others: number }[]>`
    select
      exists (select from private.seasons where final_id = ${final.id} and id is distinct from ${id}::uuid)
        as taken,
      (select count(*) from tournament_registrations
        where tournament_id = ${final.id} and user_id <> all(${winnerIds}::uuid[])) as others`;
  const { taken, others } = must(row);
  if (taken) return refuse('final-is-taken');
  if (others + winnerIds.length > (final.maxPlayers ?? MAX_ENTRIES))
    return refuse('final-too-small');
  return { ok: true, final };
}

/**
 * Under the final's lock. The house gives each winner a ticket, and enters them with it. One who
 * had paid to enter gets that back, and one who is suspended keeps the ticket for later.
 */
export async function awardTickets(
  tx: Sql,
  season: Season,
  final: Listing,
  winnerIds: string[],
): Promise<void> {
  const valueCents = final.buyInCents + final.feeCents;
  const active = await tx<{ id: string }[]>`
    select id from profiles where status = 'active' and id = any(${winnerIds}::uuid[])`;
  for (const userId of winnerIds.toSorted()) {
    await lockWallet(tx, userId);
    const ticketId = await issueTicket(tx, {
      userId,
      valueCents,
      seasonId: season.id,
      goodFor: final.id,
    });
    const about = { userId, tournamentId: final.id, ticketId };
    await post(tx, [
      {
        ...about,
        cause: `season-ticket:${final.id}:${userId}`,
        kind: 'ticket-grant',
        note: `Won in ${season.name}`,
        postings: { grants: -valueCents, tickets: valueCents },
      },
    ]);

    if (!active.some(({ id }) => id === userId)) continue;
    const contribution = (await findOwnPart(tx, final.id, userId))?.contribution ?? undefined;
    await unregisterWithin(tx, about);
    const entered = await registerWithin(tx, { ...about, contribution });
    invariant(entered.ok, 'a final that was checked takes its winners');
  }
}

/** When a final is over or called off, the house takes back the tickets that it still holds. */
export async function expireTickets(tx: Sql, finalId: string): Promise<void> {
  const held = await tx<{ id: string; userId: string; name: string; status: string }[]>`
    select k.id, k.user_id, t.name, t.status from tickets k join tournaments t on t.id = k.good_for
    where k.good_for = ${finalId} and k.status = 'held' order by k.id`;
  for (const { id, userId, name, status } of held) {
    const note = `${name} ${status === 'cancelled' ? 'was cancelled' : 'is over'}`;
    await revokeTicket(tx, userId, id, note);
  }
}

/** What new settings for an event would break for the tickets that are good for it. */
export async function finalProblems(
  sql: Sql,
  id: string,
  settings: TournamentSettings,
): Promise<Problems<'buyInCents'>> {
  const [ticket] = await sql<{ value: string; name: string }[]>`
    select k.value, s.name from tickets k join private.seasons s on s.id = k.season_id
    where k.good_for = ${id} and k.status <> 'revoked' limit 1`;
  return ticket && toCents(ticket.value) !== settings.buyInCents + settings.feeCents
    ? { buyInCents: `The price is fixed, because ${ticket.name} has awarded tickets at it.` }
    : {};
}
