/** A season's final, and the tickets that are good for it alone. */
import { lockWallet } from '../../db/credits/ledger';
import { issueTicket, listTickets } from '../../db/credits/tickets';
import type { Gift } from '../../db/guests/give';
import { findMember } from '../../db/members/member';
import { enqueue } from '../../db/messages/queue';
import type { Sql } from '../../db/pool';
import { countOthersIn, findSeasonOfFinal } from '../../db/seasons/final';
import type { Season } from '../../db/seasons/season';
import { findOwnPart } from '../../db/shuffle/published';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { costOf } from '../../engine/event/cost';
import { MAX_ENTRIES } from '../../engine/event/values';
import { invariant, must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { moveCredits, type Work } from '../command';
import { emptyIfClosed } from '../credits/closed-wallets';
import { takeBackTicket } from '../credits/grants';
import { register, unregister } from '../entries/register';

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
    'A ticket pays a buy-in, and that final has none in credits. Give it one: the club pays it.',
  'final-is-taken': 'That is the final of another season.',
  'final-too-small': 'The final has no room for all the winners. Raise its maximum of players.',
};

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
  if (final.recordedOnly || costOf(final) === 0) return refuse('final-is-free');

  const taken = await findSeasonOfFinal(sql, final.id);
  if (taken && taken.id !== id) return refuse('final-is-taken');
  const entries = (await countOthersIn(sql, final.id, winnerIds)) + winnerIds.length;
  return entries > (final.maxPlayers ?? MAX_ENTRIES)
    ? refuse('final-too-small')
    : { ok: true, final };
}

/**
 * Under the final's lock. The house gives each winner a ticket, and enters them with it. One who
 * had paid to enter gets that back, and a guest or one who is suspended keeps the ticket for later.
 */
export async function awardTickets(
  work: Work,
  season: Season,
  final: Listing,
  winnerIds: string[],
): Promise<void> {
  const { tx } = work;
  const valueCents = costOf(final);
  for (const userId of winnerIds.toSorted()) {
    const ticketId = await giveTicket(work, season, { userId, finalId: final.id, valueCents });
    const about = { userId, tournamentId: final.id, ticketId };
    if ((await findMember(tx, userId))?.status !== 'active') continue;
    const contribution = (await findOwnPart(tx, final.id, userId))?.contribution ?? undefined;
    await unregister(work, about);
    const entered = await register(work, { ...about, contribution });
    invariant(entered.ok, 'a final that was checked takes its winners');
  }
}

/** Under `lockSeasons`. A guest cannot spend what they won, so it follows their results. */
export async function passTickets(work: Work, { guestId, memberId }: Gift): Promise<void> {
  for (const { id, season, goodFor, valueCents } of await listTickets(work.tx, guestId)) {
    await takeBackTicket(work, guestId, id, 'Passed to their account');
    await giveTicket(work, must(season, 'only a season gives a guest a ticket'), {
      userId: memberId,
      finalId: must(goodFor).id,
      valueCents,
    });
  }
}

async function giveTicket(
  work: Work,
  season: Pick<Season, 'id' | 'name'>,
  { userId, finalId, valueCents }: { userId: string; finalId: string; valueCents: Cents },
): Promise<string> {
  const { tx } = work;
  await lockWallet(tx, userId);
  const ticket = { userId, valueCents, seasonId: season.id, goodFor: finalId };
  const about = { userId, tournamentId: finalId, ticketId: await issueTicket(tx, ticket) };
  const cause = `season-ticket:${finalId}:${userId}`;
  const postings = { grants: -valueCents, tickets: valueCents };
  await moveCredits(work, [
    { ...about, cause, kind: 'ticket-grant', note: `Won in ${season.name}`, postings },
  ]);
  await emptyIfClosed(work, userId, cause);
  const facts = { cents: valueCents, ticket: true, seasonId: season.id };
  await enqueue(tx, { kind: 'won', tournamentId: finalId, userIds: [userId], facts });
  return about.ticketId;
}
