import type { HandSetup } from '../hand/hand';
import { must } from '../invariant';
import { addTally, emptyTally, type Tally } from './tally';

export const POSITIONS = [
  'early',
  'middle',
  'cutoff',
  'button',
  'small_blind',
  'big_blind',
] as const;
export type Position = (typeof POSITIONS)[number];

/** In big blinds. Each holds its lower bound. */
export const DEPTHS = ['under_10', '10_to_20', '20_to_40', '40_and_over'] as const;
export type Depth = (typeof DEPTHS)[number];

/** `place` is in `setup.players`. Heads-up, the small blind is the button. */
export function positionOf({ players, positions }: HandSetup, place: number): Position {
  const { seat } = must(players[place]);
  const behind = players.length - 1 - place;
  if (seat === positions.bigBlind) return 'big_blind';
  if (behind === 0) return 'button';
  if (seat === positions.smallBlind) return 'small_blind';
  if (behind === 1) return 'cutoff';
  const ahead = place - 1 - players.findIndex((player) => player.seat === positions.bigBlind);
  // Of those before the cutoff, the first half are early.
  return ahead <= behind - 2 ? 'early' : 'middle';
}

/** By the effective stack: the player's own, or the largest against them if that is less. */
export function depthOf({ players, stakes }: HandSetup, place: number): Depth {
  const deepest = Math.max(...players.map(({ stack }, other) => (other === place ? 0 : stack)));
  const blinds = Math.min(must(players[place]).stack, deepest) / stakes.big;
  return blinds < 10
    ? 'under_10'
    : blinds < 20
      ? '10_to_20'
      : blinds < 40
        ? '20_to_40'
        : '40_and_over';
}

export interface Slice {
  position: Position;
  depth: Depth;
  tally: Tally;
}

export interface Breakdown {
  all: Tally;
  byPosition: Record<Position, Tally>;
  byDepth: Record<Depth, Tally>;
}

export function emptyBreakdown(): Breakdown {
  const each = <Key extends string>(keys: readonly Key[]): Record<Key, Tally> =>
    Object.fromEntries(keys.map((key) => [key, emptyTally()])) as Record<Key, Tally>;
  return { all: emptyTally(), byPosition: each(POSITIONS), byDepth: each(DEPTHS) };
}

/** Changes `breakdown`, and gives it back. */
export function addSlice(breakdown: Breakdown, { position, depth, tally }: Slice): Breakdown {
  addTally(breakdown.all, tally);
  addTally(breakdown.byPosition[position], tally);
  addTally(breakdown.byDepth[depth], tally);
  return breakdown;
}
