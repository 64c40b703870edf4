import { must } from '../../invariant';
import { ladderAfterDeal } from '../../prizes/deal';
import { ladderFor } from '../../prizes/format-ladder';
import type { Ladder } from '../../prizes/plan';
import { prizesAt } from '../../prizes/ties';
import type { Cents } from '../../units';
import { dealShareOf } from '../deals/state';
import { tiesIn, type Entry } from '../entry';
import { tellPlayer, type Tournament } from '../tournament';
import { isPoolFinal, paidField, placeOf } from './field';

/** Whether `computePayouts` has anything to do. */
export function arePayoutsDue(t: Tournament): boolean {
  if (!isPoolFinal(t) || t.progress.outcome === 'cancelled') return false;
  // Until the director has confirmed the result, any of it can be undone.
  if (t.format.directed && !t.progress.outcome) return false;
  return t.ladder === null || t.unpaid.length > 0;
}

/** The step of `compute-payouts`: fixes the ladder, and records each place and prize that is final. */
export function computePayouts(t: Tournament): void {
  if (!arePayoutsDue(t)) return;
  const ladder = ladderInPlay(t);
  for (const tie of tiesIn(t.unpaid, (entry) => must(entry.outOrder))) {
    const prizes = prizesAt(ladder, placeOf(t, must(tie[0]?.outOrder)), tie.length);
    tie.forEach((entry, index) => pay(t, entry, must(prizes[index])));
  }
  t.unpaid = [];
}

/** What places still decide. After a deal that is only the sum that was left to play for. */
export function ladderInPlay(t: Tournament): Ladder {
  const { agreed } = t.progress.chop;
  return agreed ? ladderAfterDeal(agreed.playForCents, agreed.shares.length) : fixLadder(t);
}

function fixLadder(t: Tournament): Ladder {
  if (!t.ladder) t.journal.milestone = true;
  return (t.ladder ??= ladderFor(t.rules.prizes, paidField(t)));
}

/** Makes a ranked entry's place final, and records what it is owed, with its share of a deal. */
export function pay(
  t: Tournament,
  entry: Entry,
  { prizeCents: forPlaceCents, seatWon }: { prizeCents: Cents; seatWon: boolean },
): void {
  const prizeCents = forPlaceCents + dealShareOf(t, entry);
  entry.place = placeOf(t, must(entry.outOrder));
  entry.prizeCents = prizeCents;
  entry.seatWon = seatWon;
  tellPlayer(t, entry);

  const seatCents = seatWon ? must(t.ladder).seatCostCents : 0;
  const { debts } = t.journal;
  if (seatWon) debts.push({ entryId: entry.id, kind: 'seat', cents: seatCents });
  if (prizeCents > seatCents) {
    debts.push({ entryId: entry.id, kind: 'prize', cents: prizeCents - seatCents });
  }
  if (prizeCents > 0) t.progress.prizesPaid = true;
}

/** Play is over, and every place and debt is recorded. */
export function hasEnded(t: Tournament): boolean {
  return t.progress.outcome !== null && t.unpaid.length === 0;
}
