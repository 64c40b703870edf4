import { enqueue } from '../../db/messages/queue';
import { readAdmission } from '../../db/tournaments/admission';
import { findFirstInLine, markPassedOver } from '../../db/waiting/places';
import { refuse } from '../../engine/outcome';
import { lockEvent, transactBriefly, type ClubServices } from '../command';
import { freePlaces } from '../entries/payments';
import { register } from '../entries/register';

/**
 * Gives a free place to the first in line, or passes them over if they can no longer take it, and
 * tells them which. False if there is no place, or nobody waits. It is not a part of unregistering,
 * which would then hold two wallets, in no fixed order.
 */
export function admitNext(services: ClubServices, tournamentId: string): Promise<boolean> {
  return transactBriefly(services, async (work) => {
    const { tx } = work;
    const event = await lockEvent(work, tournamentId);
    if (!event?.registrationOpen || freePlaces(event) < 1) return false;
    const first = await findFirstInLine(tx, tournamentId);
    if (!first) return false;

    // They gave the password when they joined the line.
    const isBarred =
      event.guestsOnly && !(await readAdmission(tx, tournamentId, first.userId)).isGuest;
    const entered = isBarred
      ? refuse('not-invited')
      : await register(work, { ...first, vouchedFor: true });
    if (!entered.ok) await markPassedOver(tx, first, entered.refusal);
    const facts = entered.ok
      ? { cents: first.priceCents, ticket: entered.paidWith === 'ticket' }
      : { refusal: entered.refusal };
    await enqueue(tx, { kind: 'seat-opened', tournamentId, userIds: [first.userId], facts });
    return true;
  });
}
