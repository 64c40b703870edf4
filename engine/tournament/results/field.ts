/** Where the field stands against the prizes. All of it is provisional until the pool is final. */
import { isBeforeFinalDay, qualifiersOf } from '../../event/flights';
import { placesPaidIn, type PaidField } from '../../prizes/format-ladder';
import { paidPlaces, seatsAwarded } from '../../prizes/ladder';
import { prizePool, type PrizePlan } from '../../prizes/plan';
import type { Cents } from '../../units';
import type { Tournament } from '../tournament';

export function playersLeft(t: Tournament): number {
  return t.tables.seated;
}

/** With those who have paid for a later flight. */
export function entriesInPool({ progress }: Tournament): number {
  return progress.entries + (progress.flights?.entriesAhead ?? 0);
}

export function poolCents(t: Tournament): Cents {
  return prizePool(t.rules, entriesInPool(t), t.progress.sale?.cents);
}

/** An entry that is made now gets a seat now. */
export function takesLateEntries({ progress: { registration, flights } }: Tournament): boolean {
  return flights ? flights.days[flights.today]?.state === 'late-entry' : registration !== 'closed';
}

export function isLateEntryOpen(t: Tournament): boolean {
  return t.progress.registration === 'open' && takesLateEntries(t);
}

/** Nobody more can join those who are at the tables. */
export function isFieldComplete({ progress }: Tournament): boolean {
  return progress.registration === 'closed' && !isBeforeFinalDay(progress.flights?.days);
}

/** Rebuys and add-ons have closed too, so places and prizes can be final. */
export function isPoolFinal(t: Tournament): boolean {
  return isFieldComplete(t) && (t.progress.sale?.phase ?? 'closed') === 'closed';
}

export function paidField(t: Tournament): PaidField {
  const { flights } = t.progress;
  return {
    format: t.rules.format.kind,
    seatsPerTable: t.rules.seatsPerTable,
    entries: entriesInPool(t),
    poolCents: poolCents(t),
    qualifiers: flights && qualifiersOf(flights.days),
  };
}

export function placesPaid(t: Tournament): number {
  return placesPaidIn(t.rules.prizes, paidField(t));
}

export function seatsToWin(t: Tournament): number {
  return seatsAwarded(t.rules.prizes, t.progress.entries, poolCents(t));
}

export function placeOf(t: Tournament, outOrder: number): number {
  return t.progress.entries - outOrder + 1;
}

/** There is nothing left to play for: one player remains, or all who remain have a seat. */
export function isDownToWinners(t: Tournament): boolean {
  return playersLeft(t) <= Math.max(1, seatsToWin(t)) && !t.format.isQualifying(t);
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

export function isEntryInTheMoney(t: Tournament): boolean {
  const { rules, progress } = t;
  return playersLeft(t) <= closingSize(rules, rules.prizes, progress.entries, progress.sale?.cents);
}

export function isFinalTableDue(t: Tournament): boolean {
  const { registration, finalTable } = t.progress;
  if (registration !== 'closed' || finalTable) return false;
  return playersLeft(t) <= t.rules.seatsPerTable && !t.format.isQualifying(t);
}

/** A round of hand-for-hand is being played: nobody is ranked, moved or dealt in until it ends. */
export function isMidRound(t: Tournament): boolean {
  return t.progress.handForHand && t.tables.handsRunning > 0;
}
