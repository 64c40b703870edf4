/**
 * An Omaha low: five different ranks, eight or under, exactly two of them from the hole. The ace is
 * low, and straights and flushes do not count against it. A set of low ranks is a bit mask with the
 * ace as bit 0, so the better of two lows has the smaller mask.
 */

import { must } from '../invariant';
import { rankOf, rankValue, type Card, type HoleCards } from './card';
import type { NamedHand } from './hand-name';

const LOW_RANKS = 8;
const NO_LOW = 1 << LOW_RANKS;

/** Higher wins and equal ties, as with a high hand. 0 is no low. */
export function lowStrength(hole: HoleCards, board: readonly Card[]): number {
  return NO_LOW - bestLow(hole, board).ranks;
}

/** Such as "8-6-4-2-A low", with its cards in that order. */
export function nameLow(hole: HoleCards, board: readonly Card[]): NamedHand | null {
  const { ranks, fromHole } = bestLow(hole, board);
  if (ranks === NO_LOW) return null;
  const cards: Card[] = [];
  for (let bit = NO_LOW >> 1; bit > 0; bit >>= 1) {
    const source = fromHole & bit ? hole : board;
    if (ranks & bit) cards.push(must(source.find((card) => lowBit(card) === bit)));
  }
  return { name: `${cards.map(rankOf).join('-')} low`, cards };
}

export function lowRanksOf(cards: readonly Card[]): number {
  return cards.reduce((ranks, card) => ranks | lowBit(card), 0);
}

/** The strength of the low that each two different low ranks in the hole would make. */
export function possibleLows(board: readonly Card[]): number[] {
  const shared = lowRanksOf(board);
  return pairsIn(NO_LOW - 1).map((pair) => NO_LOW - completed(pair, shared));
}

function bestLow(hole: HoleCards, board: readonly Card[]): { ranks: number; fromHole: number } {
  const shared = lowRanksOf(board);
  let best = { ranks: NO_LOW, fromHole: 0 };
  for (const fromHole of pairsIn(lowRanksOf(hole))) {
    const ranks = completed(fromHole, shared);
    if (ranks < best.ranks) best = { ranks, fromHole };
  }
  return best;
}

/** The pair with the three lowest other ranks of the board. */
function completed(pair: number, board: number): number {
  let ranks = pair;
  for (let taken = 0; taken < 3; taken++) {
    const left = board & ~ranks;
    if (left === 0) return NO_LOW;
    ranks |= left & -left;
  }
  return ranks;
}

function pairsIn(ranks: number): number[] {
  const pairs: number[] = [];
  for (let lower = ranks; lower !== 0; lower &= lower - 1) {
    for (let higher = lower & (lower - 1); higher !== 0; higher &= higher - 1) {
      pairs.push((lower & -lower) | (higher & -higher));
    }
  }
  return pairs;
}

/** 0 for a nine to a king. */
function lowBit(card: Card): number {
  const rank = (rankValue(card) + 1) % 13;
  return rank < LOW_RANKS ? 1 << rank : 0;
}
