/** Joining and leaving the line for a full event. */

import { readBalance } from '../../db/credits/wallet';
import { listTickets } from '../../db/credits/tickets';
import { listEntryStatuses } from '../../db/entries/entries';
import { findMember } from '../../db/members/member';
import { deletePlace, insertPlace, readLine, type Waiter } from '../../db/waiting/places';
import { costOf } from '../../engine/event/cost';
import { hasWaitingList } from '../../engine/event/waiting';
import { refuse, type Outcome } from '../../engine/outcome';
import { lockEvent, transact, type ClubServices } from '../command';
import { freePlaces } from '../entries/payments';
import { checkAdmission, type RegisterRefusal, type Registration } from '../entries/register';

export type JoinRefusal = RegisterRefusal | 'no-waiting-list' | 'not-full';

type Joining = Waiter & Pick<Registration, 'priceCents' | 'password' | 'contribution'>;

/**
 * The member must be one who could register now if there were room. Nothing is charged or held.
 * Joining twice keeps the first place.
 */
export function joinWaitingList(
  services: ClubServices,
  joining: Joining,
): Promise<Outcome<JoinRefusal>> {
  const { tournamentId, userId } = joining;
  return transact(services, async (work) => {
    const { tx } = work;
    const member = await findMember(tx, userId);
    if (member?.status !== 'active' || member.bot) return refuse('not-a-member');
    const event = await lockEvent(work, tournamentId);
    if (!event) return refuse('no-such-event');
    if (!event.registrationOpen || !hasWaitingList(event)) return refuse('no-waiting-list');
    const earlier = await listEntryStatuses(tx, tournamentId, userId);
    if (earlier.length > 0) return refuse('already-registered');
    const line = await readLine(tx, tournamentId, userId);
    if (line.place !== null) return { ok: true };
    if (freePlaces(event) > line.length) return refuse('not-full');
    const barred = await checkAdmission(tx, event, joining);
    if (barred) return refuse(barred);

    const priceCents = costOf(event);
    if ((joining.priceCents ?? priceCents) !== priceCents) return refuse('price-changed');
    const hasTicket = (await listTickets(tx, userId)).some(
      ({ valueCents, goodFor }) => valueCents === priceCents && (goodFor ?? event).id === event.id,
    );
    if (!hasTicket && event.ticketsOnly) return refuse('no-ticket');
    if (!hasTicket && !event.recordedOnly && (await readBalance(tx, userId)) < priceCents) {
      return refuse('too-few-credits');
    }
    await insertPlace(tx, { ...joining, priceCents });
    return { ok: true };
  });
}

export function leaveWaitingList(
  services: ClubServices,
  waiter: Waiter,
): Promise<Outcome<'no-such-event' | 'already-entered'>> {
  const { tournamentId, userId } = waiter;
  return transact(services, async (work) => {
    if (!(await lockEvent(work, tournamentId))) return refuse('no-such-event');
    const entries = await listEntryStatuses(work.tx, tournamentId, userId);
    if (entries.length > 0) return refuse('already-entered');
    await deletePlace(work.tx, waiter);
    return { ok: true };
  });
}
