import type { Game } from '../event/kinds';

/** What a game decides before the showdown. `judges.ts` has the rest, and needs the evaluator. */
export interface GameRules {
  holeCards: 2 | 4;
  /** The largest raise is the size of the pot, and not all of a player's chips. */
  potLimit: boolean;
  /** A low hand that qualifies takes half of each pot. */
  hiLo: boolean;
}

export const GAME_RULES: Record<Game, GameRules> = {
  holdem: { holeCards: 2, potLimit: false, hiLo: false },
  omaha: { holeCards: 4, potLimit: true, hiLo: false },
  omaha_hi_lo: { holeCards: 4, potLimit: true, hiLo: true },
};

/** A hand's setup or view. Hold'em goes unnamed, so its stored hands and frames never changed. */
export interface OfGame {
  game?: Game | undefined;
}

export function gameOf({ game = 'holdem' }: OfGame): Game {
  return game;
}

export function gameRulesOf(hand: OfGame): GameRules {
  return GAME_RULES[gameOf(hand)];
}

/** The reverse of `gameOf`. */
export function ofGame(game: Game): OfGame {
  return game === 'holdem' ? {} : { game };
}
