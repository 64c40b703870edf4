import { evaluate } from '@pokertools/evaluator';
import { must } from '../invariant';
import { codeOf, rankValue, suitOf, SUITS, type Card } from './card';

/** The number of distinct five-card hands, which the evaluator ranks from 1, the best. */
const DISTINCT_HANDS = 7462;

/** Each category with the number of distinct hands in it, weakest first. */
const CATEGORIES = [
  { category: 'high-card', hands: 1277 },
  { category: 'pair', hands: 2860 },
  { category: 'two-pair', hands: 858 },
  { category: 'three-of-a-kind', hands: 858 },
  { category: 'straight', hands: 10 },
  { category: 'flush', hands: 1277 },
  { category: 'full-house', hands: 156 },
  { category: 'four-of-a-kind', hands: 156 },
  { category: 'straight-flush', hands: 10 },
] as const;

export type Category = (typeof CATEGORIES)[number]['category'];

/** The strength of the best five among five to seven cards. Higher wins, and equal ties. */
export function strengthOf(cards: readonly Card[]): number {
  return strengthOfCodes(cards.map(codeOf));
}

export function strengthOfCodes(codes: number[]): number {
  return DISTINCT_HANDS + 1 - evaluate(codes);
}

export function categoryOf(strength: number): Category {
  let strongest = 0;
  for (const { category, hands } of CATEGORIES) {
    strongest += hands;
    if (strength <= strongest) return category;
  }
  throw new RangeError(`No hand has the strength ${String(strength)}`);
}

/** The five cards that play, the ones that name the hand first: K K 9 9 A, or 5 4 3 2 A. */
export function bestFive(cards: readonly Card[], category = categoryOf(strengthOf(cards))): Card[] {
  const suited = category === 'flush' || category === 'straight-flush';
  const candidates = byRank(suited ? flushCards(cards) : cards);
  const inARow = category === 'straight' || category === 'straight-flush';
  return inARow ? highestStraight(candidates) : setsThenKickers(candidates);
}

/** Highest first. Later cards go ahead of their equals, so the board plays before a hole card. */
function byRank(cards: readonly Card[]): Card[] {
  // An insertion sort: for seven cards it is several times as fast as `sort`.
  const sorted: Card[] = [];
  for (const card of cards) {
    let place = sorted.length;
    for (; place > 0 && rankValue(must(sorted[place - 1])) <= rankValue(card); place--) {
      sorted[place] = must(sorted[place - 1]);
    }
    sorted[place] = card;
  }
  return sorted;
}

function flushCards(cards: readonly Card[]): Card[] {
  const suits = SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit));
  return must(suits.find((suit) => suit.length >= 5));
}

function highestStraight(sorted: readonly Card[]): Card[] {
  let run: Card[] = [];
  for (const card of sorted) {
    const gap = rankValue(run.at(-1) ?? card) - rankValue(card);
    if (run.length === 0 || gap > 1) run = [card];
    else if (gap === 1) run.push(card);
    if (run.length === 5) return run;
  }
  // Five to deuce, with the ace playing low.
  return [...run, must(sorted[0])];
}

function setsThenKickers(sorted: readonly Card[]): Card[] {
  const five: Card[] = [];
  for (let size = 4; size >= 1; size--) {
    for (let first = 0; first + size <= sorted.length && five.length + size <= 5; first++) {
      const card = must(sorted[first]);
      if (rankValue(card) !== rankValue(must(sorted[first + size - 1]))) continue;
      if (five.includes(card)) continue;
      for (let next = first; next < first + size; next++) five.push(must(sorted[next]));
    }
  }
  return five;
}
