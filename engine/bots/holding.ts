import type { Card, HoleCards } from '../cards/card';
import { categoryOf, strengthOf } from '../cards/ranking';
import { ACE, ALL_RANKS, count, highest, longestSuit, masksOf, type Cards } from './masks';

/** What a player makes of their cards after the flop. */
export interface Holding {
  /** Roughly how often the hand is ahead of one opponent who is still in, from 0 to 1. */
  strength: number;
  /** The cards that would complete a flush or a straight. */
  outs: number;
}

/** A pair below the top card, by how many of the board's ranks are above it, from one. */
const LOWER_PAIRS = [0.52, 0.44, 0.37];

export function readHolding(hole: HoleCards, board: readonly Card[]): Holding {
  const mine = masksOf(hole);
  const shared = masksOf(board);
  const best = strengthOf([hole[0] as Card, hole[1] as Card, ...board]);
  if (board.length < 5) {
    return { strength: madeStrength(best, mine, shared), outs: outsOf(mine, shared) };
  }
  const playsTheBoard = best === strengthOf(board);
  if (!playsTheBoard) return { strength: madeStrength(best, mine, shared), outs: 0 };
  // A straight or better on the board is usually split, and anything less is usually beaten.
  const split = hasStraight(shared.ranks) || count(shared.ranks) === 2 || longestSuit(shared) === 5;
  return { strength: split ? 0.55 : 0.05, outs: 0 };
}

function madeStrength(best: number, mine: Cards, board: Cards): number {
  switch (categoryOf(best)) {
    case 'straight-flush':
      return 1;
    case 'four-of-a-kind':
    case 'full-house':
      return mine.ranks & board.ranks ? 0.97 : 0.62 + 0.02 * highest(mine.ranks);
    case 'flush':
      return flushStrength(mine, board);
    case 'straight':
      return 0.91 - flushThreat(board) - straightThreat(board) / 2;
    case 'three-of-a-kind':
      return (mine.ranks & board.ranks ? 0.9 : highCard(mine)) * safety(board);
    default:
      return pairStrength(mine, board) * safety(board);
  }
}

/** Only pairs made with a hole card count: one on the board is everybody's. */
function pairStrength(mine: Cards, board: Cards): number {
  const pocket = count(mine.ranks) === 1;
  const paired = pocket ? mine.ranks : mine.ranks & board.ranks;
  if (paired === 0) return highCard(mine);
  if (count(paired) === 2) return 0.84;

  const rank = highest(paired);
  const above = count(board.ranks >> (rank + 1));
  if (above > 0) return LOWER_PAIRS[above - 1] ?? 0.32;
  return pocket ? 0.7 + 0.01 * rank : 0.63 + 0.012 * highest(mine.ranks ^ paired);
}

function highCard(mine: Cards): number {
  const rank = highest(mine.ranks);
  return rank === ACE ? 0.3 : 0.06 + 0.014 * rank;
}

function flushStrength(mine: Cards, board: Cards): number {
  const length = longestSuit(board);
  const suit = board.bySuit.findIndex((ranks) => count(ranks) === length);
  const unseen = ALL_RANKS & ~(board.bySuit[suit] ?? 0);
  const higher = count(unseen >> (highest(mine.bySuit[suit] ?? 0) + 1));
  return 0.97 - higher * (length === 3 ? 0.01 : 0.07);
}

function safety(board: Cards): number {
  return 1 - flushThreat(board) - straightThreat(board);
}

function flushThreat(board: Cards): number {
  const length = longestSuit(board);
  return length >= 4 ? 0.35 : length === 3 ? 0.07 : 0;
}

function straightThreat(board: Cards): number {
  return 0.12 * Math.min(2, count(completingRanks(board.ranks)));
}

function outsOf(mine: Cards, board: Cards): number {
  const flushDraw = mine.bySuit.some(
    (ranks, suit) => ranks !== 0 && count(ranks | (board.bySuit[suit] ?? 0)) === 4,
  );
  const ranks = count(completingRanks(mine.ranks | board.ranks) & ~completingRanks(board.ranks));
  return flushDraw ? 9 + 3 * ranks : 4 * ranks;
}

/** The ranks that would turn these into a straight. */
function completingRanks(ranks: number): number {
  if (count(ranks) < 4 || hasStraight(ranks)) return 0;
  let completing = 0;
  for (let rank = 0; rank <= ACE; rank++) {
    if (hasStraight(ranks | (1 << rank))) completing |= 1 << rank;
  }
  return completing;
}

function hasStraight(ranks: number): boolean {
  const run = (ranks << 1) | (ranks >> ACE);
  return (run & (run >> 1) & (run >> 2) & (run >> 3) & (run >> 4)) !== 0;
}
