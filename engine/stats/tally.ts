/** What is counted of a player's hands, and the figures that are made from the counts. */

export const COUNTS = [
  'hands',
  /** Put chips in by choice before the flop. */
  'vpip',
  /** Raised before the flop. */
  'pfr',
  'threeBetChances',
  'threeBets',
  'continuationChances',
  'continuationBets',
  /** Bets, raises, calls and folds. A check is none of them. */
  'movesAfterFlop',
  'aggressiveMoves',
  'flops',
  'showdowns',
  'showdownsWon',
  /** Hands whose cards were turned up with some of the board to come. */
  'allIns',
  'chipsWon',
  /** As `chipsWon`, with each of the `allIns` at its expectation. */
  'chipsExpected',
  'bigBlindsWon',
  'bigBlindsExpected',
] as const;
export type Count = (typeof COUNTS)[number];
export type Tally = Record<Count, number>;

const NOTHING = Object.fromEntries(COUNTS.map((count) => [count, 0])) as Tally;

export function emptyTally(): Tally {
  return { ...NOTHING };
}

/** Changes `total`, and gives it back. */
export function addTally(total: Tally, more: Tally): Tally {
  for (const count of COUNTS) total[count] += more[count];
  return total;
}

/** Each figure is how often something was done, out of the chances to do it. */
export const FIGURES = {
  vpip: ['vpip', 'hands'],
  pfr: ['pfr', 'hands'],
  threeBet: ['threeBets', 'threeBetChances'],
  continuationBet: ['continuationBets', 'continuationChances'],
  aggression: ['aggressiveMoves', 'movesAfterFlop'],
  wentToShowdown: ['showdowns', 'flops'],
  wonAtShowdown: ['showdownsWon', 'showdowns'],
} as const satisfies Record<string, [Count, Count]>;
export type Figure = keyof typeof FIGURES;

export interface Share {
  times: number;
  chances: number;
}

export function shareOf(tally: Tally, figure: Figure): Share {
  const [times, chances] = FIGURES[figure];
  return { times: tally[times], chances: tally[chances] };
}

/** The few that others are shown. */
export const PUBLIC_FIGURES = ['vpip', 'pfr', 'threeBet', 'aggression'] as const;
export type PublicFigures = { hands: number } & Record<(typeof PUBLIC_FIGURES)[number], Share>;

export function publicFiguresOf(tally: Tally): PublicFigures {
  const shares = PUBLIC_FIGURES.map((figure) => [figure, shareOf(tally, figure)]);
  return { hands: tally.hands, ...Object.fromEntries(shares) } as PublicFigures;
}
