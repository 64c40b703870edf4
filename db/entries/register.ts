import { must } from '../../engine/invariant';
import { lockWallet } from '../credits/ledger';
import { holdsTicketFor, spendTicket } from '../credits/tickets';
import { findMember } from '../members/member';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { storeContribution } from '../shuffle/contributions';
import { lockTournament, type LockedTournament } from '../tournaments/lock';
import { isEventPassword } from '../tournaments/password';
import { enrol, freePlaces } from './enrol';

export type RegisterRefusal =
  | 'no-such-event'
  | 'not-a-member'
  | 'registration-closed'
  | 'already-registered'
  | 'no-re-entries-left'
  | 'disqualified'
  | 'event-full'
  | 'wrong-password'
  | 'not-invited'
  | 'no-token-play'
  | 'no-ticket'
  | 'too-few-credits';

export interface Registration {
  tournamentId: string;
  userId: string;
  /** With no choice made, a ticket of the right cost is used before credits. */
  payWith?: 'credits' | 'ticket';
  /** Spend this ticket and no other. */
  ticketId?: string;
  password?: string;
  /** The player's randomness for a checkable shuffle. It counts only before the start. */
  contribution?: string;
  /** An admin's say-so, or a seat won for this event, stands in for the password and guest list. */
  vouchedFor?: boolean;
  /** Made with an API token, which marks the entry and lets tokens play it. */
  byToken?: boolean;
}

export type Registered = Outcome<
  RegisterRefusal,
  { entryId: string; paidWith: 'credits' | 'ticket'; reEntry: boolean }
>;

/** Enters a member, or re-enters one who is out. */
export function register(db: Database, registration: Registration): Promise<Registered> {
  return db.transaction((tx) => registerWithin(tx, registration));
}

/** `register` for a caller that has more to write in the same transaction. */
export async function registerWithin(tx: Sql, registration: Registration): Promise<Registered> {
  const { tournamentId, userId, payWith } = registration;
  const member = await findMember(tx, userId);
  if (member?.status !== 'active' || member.bot) return refuse('not-a-member');
  const event = await lockTournament(tx, tournamentId);
  if (!event) return refuse('no-such-event');
  if (!event.open) return refuse('registration-closed');
  if (registration.byToken && !event.tokenPlay) return refuse('no-token-play');

  const earlier = await tx<{ status: string }[]>`
    select status from tournament_entries
    where tournament_id = ${tournamentId} and user_id = ${userId} and status <> 'withdrawn'`;
  const reEntry = earlier.length > 0;
  if (earlier.some(({ status }) => status === 'disqualified')) return refuse('disqualified');
  if (earlier.some(({ status }) => status !== 'out')) return refuse('already-registered');
  if (earlier.length > event.maxReEntries) return refuse('no-re-entries-left');
  if (freePlaces(event) < 1) return refuse('event-full');
  const barred =
    reEntry || registration.vouchedFor ? null : await checkAdmission(tx, event, registration);
  if (barred) return refuse(barred);

  const costCents = event.buyInCents + event.feeCents;
  const balanceCents = must(await lockWallet(tx, userId), 'a member has a wallet');
  const ticketId =
    payWith === 'credits'
      ? undefined
      : await spendTicket(tx, userId, { id: tournamentId, costCents }, registration.ticketId);
  if (!ticketId) {
    if (event.ticketsOnly || payWith === 'ticket' || registration.ticketId)
      return refuse('no-ticket');
    if (balanceCents < costCents) return refuse('too-few-credits');
  }

  const [entryId] = await enrol(tx, event, [
    { userId, from: ticketId ? 'tickets' : 'wallet', ticketId },
  ]);
  if (registration.byToken) {
    await tx`update tournament_entries set by_token = true where id = ${must(entryId)}`;
  }
  const { contribution: value } = registration;
  if (value) await storeContribution(tx, { tournamentId, userId, value });
  return { ok: true, entryId: must(entryId), paidWith: ticketId ? 'ticket' : 'credits', reEntry };
}

async function checkAdmission(
  sql: Sql,
  event: LockedTournament,
  { userId, password = '' }: Registration,
): Promise<'not-invited' | 'wrong-password' | null> {
  if (!event.guestsOnly && !event.hasPassword) return null;
  // A season's winner has earned their way in.
  if (await holdsTicketFor(sql, userId, event.id)) return null;
  if (event.guestsOnly) {
    const listed = await sql`
      select from private.event_guests where tournament_id = ${event.id} and user_id = ${userId}`;
    if (listed.length === 0) return 'not-invited';
  }
  if (event.hasPassword) {
    const [door] = await sql<{ passwordHash: string }[]>`
      select password_hash from private.event_passwords where tournament_id = ${event.id}`;
    if (!(await isEventPassword(password, must(door).passwordHash))) return 'wrong-password';
  }
  return null;
}
