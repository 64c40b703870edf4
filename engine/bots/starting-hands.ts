import { rankValue, suitOf, type Card, type HoleCards } from '../cards/card';
import { must } from '../invariant';

const ACE = 12;
const COMBINATIONS = 1326;
/** For ranks that touch, and for gaps of one and two. */
const CONNECTION = [2, 1.3, 0.6];

/** A 13 by 13 grid: pairs on the diagonal, suited hands on one side of it, offsuit on the other. */
function cell(high: number, low: number, suited: boolean): number {
  return suited ? high * 13 + low : low * 13 + high;
}

function score(high: number, low: number, suited: boolean): number {
  if (high === low) return 30 + 2.2 * high;
  const connection = CONNECTION[high - low - 1] ?? 0;
  return 2 * high + 1.4 * low + connection + (suited ? 4.5 : 0) + (high === ACE ? 3 : 0);
}

function rankStartingHands(): readonly number[] {
  const hands = Array.from({ length: 13 * 13 }, (_, index) => {
    const [row, column] = [Math.floor(index / 13), index % 13];
    const suited = row > column;
    const combinations = row === column ? 6 : suited ? 4 : 12;
    const points = score(Math.max(row, column), Math.min(row, column), suited);
    return { combinations, points, top: 0 };
  });
  let asGood = 0;
  for (const hand of hands.toSorted((a, b) => b.points - a.points)) {
    asGood += hand.combinations;
    hand.top = asGood / COMBINATIONS;
  }
  return hands.map((hand) => hand.top);
}

const TOP_SHARES = rankStartingHands();

/** The share of starting hands that are at least this good: 0.005 for aces, 1 for the worst. */
export function topShare(hole: HoleCards): number {
  const [first, second] = hole as [Card, Card];
  const a = rankValue(first);
  const b = rankValue(second);
  const suited = suitOf(first) === suitOf(second);
  return must(TOP_SHARES[cell(Math.max(a, b), Math.min(a, b), suited)]);
}
