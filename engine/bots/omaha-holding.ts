/** With six pairs of hole cards each, somebody often has the nuts, so the board decides what is good. */

import type { Card, HoleCards } from '../cards/card';
import { lowRanksOf, lowStrength, possibleLows } from '../cards/low';
import { nameOmaha, omahaStrength } from '../cards/omaha';
import { categoryOf } from '../cards/ranking';
import type { Holding } from './holding';
import { ACE, ALL_RANKS, count, highest, longestSuit, masksOf, type Cards } from './masks';

/** The ranks of each straight, from the wheel up. */
const STRAIGHTS = [(1 << ACE) | 0b1111, ...Array.from({ length: 9 }, (_, low) => 0b11111 << low)];
/** A low, by how many better ones the board allows. */
const LOWS = [0.9, 0.66, 0.52, 0.42];
/** Ace to four. */
const BEST_LOW_RANKS = 0b1111;

export function readOmahaHolding(hole: HoleCards, board: readonly Card[]): Holding {
  const outs = board.length < 5 ? outsOf(masksOf(hole), masksOf(board)) : 0;
  return { strength: madeStrength(hole, board), outs };
}

/** A hand that can win only one half is worth a call, and one that can win both a raise. */
export function readHiLoHolding(hole: HoleCards, board: readonly Card[]): Holding {
  const high = readOmahaHolding(hole, board);
  const shared = lowRanksOf(board);
  if (count(shared) < 3) {
    const draws = board.length < 5 && count(shared) === 2;
    const hasDraw = draws && count(lowRanksOf(hole) & ~shared & BEST_LOW_RANKS) >= 2;
    return { ...high, outs: high.outs + (hasDraw ? 8 : 0) };
  }
  const mine = lowStrength(hole, board);
  const better = new Set(possibleLows(board).filter((other) => other > mine)).size;
  const low = mine === 0 ? 0 : (LOWS[better] ?? 0.3);
  const strength = 0.82 * Math.max(high.strength, low) + 0.25 * Math.min(high.strength, low);
  return { strength: Math.min(1, strength), outs: Math.ceil(high.outs / 2) };
}

function madeStrength(hole: HoleCards, cards: readonly Card[]): number {
  const five = nameOmaha(hole, cards).cards;
  const two = masksOf(hole.filter((card) => five.includes(card)));
  const board = masksOf(cards);
  const pocket = count(two.ranks) === 1;
  const paired = count(board.ranks) < cards.length;
  /** How many of the board's ranks are above the one that names the hand. */
  const above = count(board.ranks >> (highest(masksOf(five.slice(0, 1)).ranks) + 1));
  const hits = count(two.ranks & board.ranks);
  const flushThreat = longestSuit(board) >= 3 ? 0.3 : 0;
  const nutStraight = STRAIGHTS.findLast((ranks) => count(ranks & board.ranks) >= 3);
  const safety = 1 - flushThreat - (nutStraight ? 0.14 : 0);

  switch (categoryOf(omahaStrength(hole, cards))) {
    case 'straight-flush':
    case 'four-of-a-kind':
      return 1;
    case 'full-house':
      return hits === 0 ? 0.5 + 0.025 * highest(two.ranks) : above === 0 ? 0.97 : 0.88;
    case 'flush':
      return Math.max(0.68, 0.96 - 0.06 * higherFlushCards(two, board)) - (paired ? 0.22 : 0);
    case 'straight':
      return (masksOf(five).ranks === nutStraight ? 0.92 : 0.7) - flushThreat - (paired ? 0.2 : 0);
    case 'three-of-a-kind':
      return (hits === 0 ? 0.15 : !pocket ? 0.76 : above === 0 ? 0.94 : 0.85) * safety;
    case 'two-pair':
      if (hits === 2) return (above === 0 ? 0.74 : 0.6) * (paired ? 0.7 : 1) * safety;
      return (above === 0 ? 0.46 : 0.3) * safety;
    case 'pair':
      return (hits === 0 && !pocket ? 0.1 : above > 0 ? 0.25 : pocket ? 0.54 : 0.48) * safety;
    case 'high-card':
      return 0.05;
  }
}

function higherFlushCards(two: Cards, board: Cards): number {
  const suit = two.bySuit.findIndex((ranks) => ranks !== 0);
  const unseen = ALL_RANKS & ~(board.bySuit[suit] ?? 0);
  return count(unseen >> (highest(two.ranks) + 1));
}

/** A draw to less than the nut flush, or to a straight that a flush may beat, counts for less. */
function outsOf(mine: Cards, board: Cards): number {
  const draw = mine.bySuit.find(
    (ranks, suit) => count(ranks) >= 2 && count(board.bySuit[suit] ?? 0) === 2,
  );
  const flush = draw === undefined ? 0 : draw >> ACE ? 9 : 6;
  if (longestSuit(board) >= 3 || makesStraight(mine.ranks, board.ranks)) return flush;
  let ranks = 0;
  for (let rank = 0; rank <= ACE; rank++) {
    if (makesStraight(mine.ranks, board.ranks | (1 << rank))) ranks++;
  }
  return flush + (longestSuit(board) === 2 ? 2.5 : 3.5) * ranks;
}

function makesStraight(mine: number, board: number): boolean {
  return STRAIGHTS.some(
    (ranks) =>
      (ranks & ~(mine | board)) === 0 && count(ranks & mine) >= 2 && count(ranks & board) >= 3,
  );
}
