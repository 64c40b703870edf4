import { invariant } from '../invariant';
import type { Entrant } from './entry';
import { balanceTables, finishIfDecided } from './hands/between-hands';
import { dismiss } from './hands/presence';
import { cancelAndPay, cancelAndRefund } from './results/cancel';
import { placesPaid, poolCents } from './results/field';
import { seatLateEntries } from './tables/late-entries';
import { recordedMark, tellMilestone, type Tournament } from './tournament';

export function isLateRegistrationOver({ progress }: Tournament): boolean {
  return progress.levelClock >= progress.lateRegistrationEndsAt;
}

/**
 * Settles a registration that is `closing`. The caller has stopped new entries and passes those
 * that have no seat yet. They count as left, and so may keep registration open after all.
 */
export function closeRegistration(t: Tournament, unseated: readonly Entrant[]): void {
  invariant(t.progress.registration === 'closing', 'registration was not due to close');
  t.format.settleEntries(t, unseated);
  if (!t.progress.outcome && !finishIfDecided(t)) balanceTables(t);
}

/** Seats them, and says whether late entry must end all the same. */
export function isOverAfterSeating(t: Tournament, unseated: readonly Entrant[]): boolean {
  seatLateEntries(t, unseated);
  return isLateRegistrationOver(t) || t.format.isTooLateToEnter(t);
}

export function closeForGood(t: Tournament): void {
  t.progress.registration = 'closed';
  if (t.rules.removeNoShows) {
    const noShows = t.entries.filter(
      ({ status, notes }) => status === 'playing' && !notes.appeared && !notes.leaving,
    );
    if (t.progress.entries - noShows.length < 2) {
      return (t.progress.prizesPaid ? cancelAndPay : cancelAndRefund)(t, 'too-few-players');
    }
    t.progress.entries -= noShows.length;
    for (const entry of noShows) dismiss(t, entry, 'no-show');
  }
  announceClose(t);
}

export function announceClose(t: Tournament): void {
  tellMilestone(t, {
    type: 'registration-closed',
    entries: t.progress.entries,
    poolCents: poolCents(t),
    paidPlaces: placesPaid(t),
    ...recordedMark(t),
  });
}
