import { evaluate } from '@pokertools/evaluator';
import { must } from '../invariant';
import { codeOf, rankValue, type Card } from './card';

/** The number of distinct five-card hands, which the evaluator ranks from 1, the best. */
const DISTINCT_HANDS = 7462;

/** Each category with the number of distinct hands in it, weakest first. */
const CATEGORIES = [
  ['high-card', 1277],
  ['pair', 2860],
  ['two-pair', 858],
  ['three-of-a-kind', 858],
  ['straight', 10],
  ['flush', 1277],
  ['full-house', 156],
  ['four-of-a-kind', 156],
  ['straight-flush', 10],
] as const;

export type Category = (typeof CATEGORIES)[number][0];

/** The strength of the best five among five to seven cards. Higher wins, and equal ties. */
export function strengthOf(cards: readonly Card[]): number {
  return DISTINCT_HANDS + 1 - evaluate(cards.map(codeOf));
}

export function categoryOf(strength: number): Category {
  let strongest = 0;
  for (const [category, hands] of CATEGORIES) {
    strongest += hands;
    if (strength <= strongest) return category;
  }
  throw new RangeError(`No hand has the strength ${String(strength)}`);
}

/** The five cards that play, the ones that name the hand first: K K 9 9 A, or 5 4 3 2 A. */
export function bestFive(cards: readonly Card[]): Card[] {
  const five = cards.slice();
  const codes = cards.map(codeOf);
  const best = evaluate(codes);
  // From the front, so that where a hole card only matches the board, the board plays.
  for (let index = 0; five.length > 5;) {
    const without = codes.toSpliced(index, 1);
    if (evaluate(without) === best) {
      five.splice(index, 1);
      codes.splice(index, 1);
    } else index++;
  }
  return inReadingOrder(five);
}

function inReadingOrder(five: readonly Card[]): Card[] {
  const weight = (card: Card): number =>
    five.reduce((sum, other) => (other[0] === card[0] ? sum + 13 : sum), rankValue(card));
  const ordered = five
    .map((card) => ({ card, weight: weight(card) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ card }) => card);
  const isWheel = ordered[0]?.[0] === 'A' && ordered[1]?.[0] === '5';
  if (isWheel) ordered.push(must(ordered.shift()));
  return ordered;
}
