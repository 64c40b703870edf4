/** Where the field stands against the prizes. All of it is provisional until the pool is final. */
import { paidPlaces, seatsAwarded } from '../../prizes/ladder';
import { prizePool, type PrizePlan } from '../../prizes/plan';
import type { Cents } from '../../units';
import type { Tournament } from '../tournament';

export function playersLeft(t: Tournament): number {
  return t.tables.seated;
}

export function poolCents(t: Tournament): Cents {
  return prizePool(t.rules, t.progress.entries, t.progress.sale?.cents);
}

/** Registration, rebuys and add-ons have all closed, so places and prizes can be final. */
export function isPoolFinal({ progress }: Tournament): boolean {
  return progress.registration === 'closed' && (progress.sale?.phase ?? 'closed') === 'closed';
}

export function placesPaid(t: Tournament, entries = t.progress.entries): number {
  return paidPlaces(t.rules.prizes, entries, prizePool(t.rules, entries, t.progress.sale?.cents));
}

export function seatsToWin(t: Tournament): number {
  return seatsAwarded(t.rules.prizes, t.progress.entries, poolCents(t));
}

export function placeOf(t: Tournament, outOrder: number): number {
  return t.progress.entries - outOrder + 1;
}

/** There is nothing left to play for: one player remains, or all who remain have a seat. */
export function isDownToWinners(t: Tournament): boolean {
  return playersLeft(t) <= Math.max(1, seatsToWin(t));
}

/** With this many players left, one more entry would be in the money on sitting down. */
export function closingSize(
  terms: Parameters<typeof prizePool>[0],
  plan: PrizePlan,
  entries: number,
  purchasedCents?: Cents,
): number {
  return Math.max(1, paidPlaces(plan, entries + 1, prizePool(terms, entries + 1, purchasedCents)));
}

export function isTooLateToEnter(t: Tournament): boolean {
  const { rules, progress } = t;
  return playersLeft(t) <= closingSize(rules, rules.prizes, progress.entries, progress.sale?.cents);
}

export function isFinalTableDue(t: Tournament): boolean {
  const { registration, finalTable } = t.progress;
  return registration === 'closed' && !finalTable && playersLeft(t) <= t.rules.seatsPerTable;
}

/** A round of hand-for-hand is being played: nobody is ranked, moved or dealt in until it ends. */
export function isMidRound(t: Tournament): boolean {
  return t.progress.handForHand && t.tables.handsRunning > 0;
}
