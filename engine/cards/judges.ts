import type { Game } from '../event/kinds';
import type { Card, HoleCards } from './card';
import { gameOf, gameRulesOf, type OfGame } from './games';
import { nameHand, type NamedHand } from './hand-name';
import { lowStrength, nameLow } from './low';
import { nameOmaha, omahaStrength } from './omaha';
import { strengthOf } from './ranking';

type OfHand<Result> = (hole: HoleCards, board: readonly Card[]) => Result;

/** How a game ranks and names hands. The higher strength wins, and equal ones tie. */
export interface Judge {
  high: OfHand<number>;
  nameHigh: OfHand<NamedHand>;
  /** 0, and no name, for a hand with no low or in a game with none. */
  low: OfHand<number>;
  nameLow: OfHand<NamedHand | null>;
}

const HIGH_ONLY = { low: () => 0, nameLow: () => null };

const JUDGES: Record<Game, Judge> = {
  holdem: {
    high: (hole, board) => strengthOf(sevenCards(hole, board)),
    nameHigh: (hole, board) => nameHand(sevenCards(hole, board)),
    ...HIGH_ONLY,
  },
  omaha: { high: omahaStrength, nameHigh: nameOmaha, ...HIGH_ONLY },
  omaha_hi_lo: { high: omahaStrength, nameHigh: nameOmaha, low: lowStrength, nameLow },
};

export function judgeOf(hand: OfGame): Judge {
  return JUDGES[gameOf(hand)];
}

function sevenCards(hole: HoleCards, board: readonly Card[]): Card[] {
  return [hole[0] as Card, hole[1] as Card, ...board];
}

/** What a player holds, with the board so far. */
export interface Reading {
  /** Such as "a pair of Kings". */
  name: string;
  /** In Omaha, from the flop on: the two hole cards that make it. */
  plays?: Card[];
  /** In hi-lo, once the player has a low. */
  low?: { name: string; plays: Card[] };
}

export function readingOf(hand: OfGame, hole: HoleCards, board: readonly Card[]): Reading {
  const judge = judgeOf(hand);
  const high = judge.nameHigh(hole, board);
  if (gameRulesOf(hand).holeCards === 2 || board.length === 0) return { name: high.name };

  const read = ({ name, cards }: NamedHand) => ({
    name,
    plays: hole.filter((card) => cards.includes(card)),
  });
  const low = judge.nameLow(hole, board);
  return { ...read(high), ...(low && { low: read(low) }) };
}
