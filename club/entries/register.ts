import { deleteGuestStake } from '../../db/credits/commitments';
import { lockWallet } from '../../db/credits/ledger';
import { holdsTicketFor, spendTicket } from '../../db/credits/tickets';
import { listEntryStatuses, withdrawEntry } from '../../db/entries/entries';
import { deleteStaffEntries } from '../../db/entries/staff-entries';
import { findMember } from '../../db/members/member';
import type { Sql } from '../../db/pool';
import { dropContribution, storeContribution } from '../../db/shuffle/contributions';
import { readAdmission } from '../../db/tournaments/admission';
import type { Listing } from '../../db/tournaments/listing';
import { deletePlace } from '../../db/waiting/places';
import { costOf } from '../../engine/event/cost';
import { isInPerson } from '../../engine/event/format';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { announceWallets } from '../../live/announce';
import { WAKE } from '../../live/subjects';
import { lockEvent, transact, type ClubServices } from '../command';
import { isEventPassword } from '../tournaments/password';
import { chooseFlight, type FlightRefusal } from './flights';
import { countAhead } from '../waiting/turn';
import { enrol, freePlaces, refundEntry, type Payer } from './payments';

export type RegisterRefusal =
  | FlightRefusal
  | 'no-such-event'
  | 'not-a-member'
  | 'registration-closed'
  | 'already-registered'
  | 'in-another-flight'
  | 'no-re-entries-left'
  | 'disqualified'
  | 'event-full'
  | 'wrong-password'
  | 'not-invited'
  | 'no-token-play'
  | 'no-ticket'
  | 'price-changed'
  | 'too-few-credits';

export interface Registration {
  tournamentId: string;
  userId: string;
  /** In an event with flights. With none named, it is the first that can be entered. */
  flight?: number | null;
  /** With no choice made, a ticket of the right cost is used before credits. */
  payWith?: 'credits' | 'ticket';
  /** The buy-in and fee that the member was shown. Any other price is refused. */
  priceCents?: Cents;
  /** Spend this ticket and no other. */
  ticketId?: string;
  password?: string;
  /** The player's randomness for a checkable shuffle. It counts only before the start. */
  contribution?: string;
  /** An admin's say-so, or a seat won for this event, stands in for the password and guest list. */
  vouchedFor?: boolean;
  /** Made with an API token, which marks the entry and lets tokens play it. */
  byToken?: boolean;
  /** By the director of an in-person event, who may enter a guest, and anybody who is too late. */
  atTheDoor?: boolean;
}

export type Registered = Outcome<
  RegisterRefusal,
  { entryId: string; paidWith: 'credits' | 'ticket'; reEntry: boolean }
>;

/** Enters a member, or re-enters one who is out. */
export function register(services: ClubServices, registration: Registration): Promise<Registered> {
  const { tournamentId, userId, byToken, contribution, atTheDoor } = registration;
  return transact(services, async (work) => {
    const { tx } = work;
    const member = await findMember(tx, userId);
    const isGuest = atTheDoor === true && member?.status === 'guest';
    if (!isGuest && (member?.status !== 'active' || member.bot)) return refuse('not-a-member');
    const event = await lockEvent(work, tournamentId);
    if (!event) return refuse('no-such-event');
    if (!event.registrationOpen && !atTheDoor) return refuse('registration-closed');
    if (byToken && !event.tokenPlay) return refuse('no-token-play');

    const chosen = chooseFlight(event, registration.flight);
    if (!chosen.ok) return chosen;
    const { flight } = chosen;
    const all = await listEntryStatuses(tx, tournamentId, userId);
    const earlier = flight ? await listEntryStatuses(tx, tournamentId, userId, flight) : all;
    const reEntry = earlier.length > 0;
    if (all.includes('disqualified')) return refuse('disqualified');
    if (earlier.some((status) => status !== 'out')) return refuse('already-registered');
    if (all.includes('waiting') || all.includes('playing')) return refuse('in-another-flight');
    if (earlier.length > event.maxReEntries) return refuse('no-re-entries-left');
    const ahead = await countAhead(tx, event, registration);
    if (freePlaces(event) - ahead < 1) return refuse('event-full');
    const barred =
      all.length > 0 || registration.vouchedFor
        ? null
        : await checkAdmission(tx, event, registration);
    if (barred) return refuse(barred);

    const costCents = costOf(event);
    if ((registration.priceCents ?? costCents) !== costCents) return refuse('price-changed');
    // The house stakes a guest, as it does a bot. For an event that is only recorded, nobody pays.
    const payer =
      isGuest || event.recordedOnly
        ? ({ ok: true, userId, from: 'bots' } as const)
        : await choosePayment(tx, event, registration);
    if (!payer.ok) return payer;
    const [entryId] = await enrol(work, event, [payer], { byToken, flight });
    await deletePlace(tx, registration);
    if (contribution) await storeContribution(tx, { tournamentId, userId, value: contribution });
    return {
      ok: true,
      entryId: must(entryId),
      paidWith: payer.from === 'tickets' ? 'ticket' : 'credits',
      reEntry,
    };
  });
}

/** Spends the ticket, if it is to be one. */
async function choosePayment(
  tx: Sql,
  event: Listing,
  { userId, payWith, ticketId: wantedId }: Registration,
): Promise<Outcome<'no-ticket' | 'too-few-credits', Payer>> {
  const costCents = costOf(event);
  const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
  const ticketId =
    payWith === 'credits'
      ? undefined
      : await spendTicket(tx, userId, { id: event.id, costCents }, wantedId);
  if (ticketId) return { ok: true, userId, from: 'tickets', ticketId };
  if (event.ticketsOnly || payWith === 'ticket' || wantedId) return refuse('no-ticket');
  return balanceCents < costCents
    ? refuse('too-few-credits')
    : { ok: true, userId, from: 'wallet' };
}

export async function checkAdmission(
  sql: Sql,
  event: Listing,
  { userId, password = '' }: Registration,
): Promise<'not-invited' | 'wrong-password' | null> {
  if (!event.guestsOnly && !event.hasPassword) return null;
  // A season's winner has earned their way in.
  if (await holdsTicketFor(sql, userId, event.id)) return null;
  const { isGuest, passwordHash } = await readAdmission(sql, event.id, userId);
  if (event.guestsOnly && !isGuest) return 'not-invited';
  return passwordHash && !(await isEventPassword(password, passwordHash)) ? 'wrong-password' : null;
}

export type UnregisterRefusal = 'no-such-event' | 'already-started' | 'not-registered';
type Whose = Pick<Registration, 'tournamentId' | 'userId'>;

/** Until the start, or their flight's, a member or a bot gets back what they paid, in the form that they paid it. */
export function unregister(
  services: ClubServices,
  { tournamentId, userId }: Whose,
): Promise<Outcome<UnregisterRefusal>> {
  return transact(services, async (work) => {
    const event = await lockEvent(work, tournamentId);
    if (!event) return refuse('no-such-event');
    const started = event.status !== 'registering';
    const entryId = await withdrawEntry(work.tx, tournamentId, userId);
    if (!entryId) return refuse(started ? 'already-started' : 'not-registered');
    if (event.checkableShuffle && !started)
      await dropContribution(work.tx, { tournamentId, userId });
    await refundEntry(work, { entryId, userId, tournamentId });
    if (isInPerson(event)) await deleteGuestStake(work.tx, { entryId });
    if (event.maxPlayers !== null) work.bus.publish(WAKE, { job: 'admit-waiting' });
    return { ok: true };
  });
}

/** The member has seen that staff entered them, and need not be told again. */
export function acknowledgeEntry(
  services: ClubServices,
  { tournamentId, userId }: Whose,
): Promise<void> {
  return transact(services, async ({ tx, bus }) => {
    await deleteStaffEntries(tx, tournamentId, userId);
    announceWallets(bus, [userId]);
  });
}
