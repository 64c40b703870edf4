/** Figures as the API and the command line give them. */

import { DEPTHS, POSITIONS, type Breakdown, type Depth, type Position } from './breakdown';
import type { Count, Tally } from './tally';

export const TALLY_KEYS = {
  hands: 'hands',
  vpip: 'vpip',
  pfr: 'pfr',
  three_bet_chances: 'threeBetChances',
  three_bets: 'threeBets',
  continuation_bet_chances: 'continuationChances',
  continuation_bets: 'continuationBets',
  moves_after_flop: 'movesAfterFlop',
  aggressive_moves: 'aggressiveMoves',
  flops: 'flops',
  showdowns: 'showdowns',
  showdowns_won: 'showdownsWon',
  all_ins: 'allIns',
  chips_won: 'chipsWon',
  chips_expected: 'chipsExpected',
  big_blinds_won: 'bigBlindsWon',
  big_blinds_expected: 'bigBlindsExpected',
} as const satisfies Record<string, Count>;

export type TallyJson = Record<keyof typeof TALLY_KEYS, number>;
export type BreakdownJson = TallyJson & {
  by_position: Record<Position, TallyJson>;
  by_depth: Record<Depth, TallyJson>;
};

function tallyJson(tally: Tally): TallyJson {
  const named = Object.entries(TALLY_KEYS).map(([key, count]) => [
    key,
    Number(tally[count].toFixed(2)),
  ]);
  return Object.fromEntries(named) as TallyJson;
}

export function breakdownJson({ all, byPosition, byDepth }: Breakdown): BreakdownJson {
  const each = <Key extends string>(keys: readonly Key[], tallies: Record<Key, Tally>) =>
    Object.fromEntries(keys.map((key) => [key, tallyJson(tallies[key])])) as Record<Key, TallyJson>;
  return {
    ...tallyJson(all),
    by_position: each(POSITIONS, byPosition),
    by_depth: each(DEPTHS, byDepth),
  };
}
