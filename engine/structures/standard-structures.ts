import type { Chips } from '../units';
import type { Stage, Structure } from './structure';

/** Small blind, big blind and each player's ante. */
const BLINDS: readonly (readonly [Chips, Chips, Chips])[] = [
  [25, 50, 0],
  [50, 100, 0],
  [75, 150, 0],
  [100, 200, 25],
  [150, 300, 50],
  [200, 400, 50],
  [300, 600, 75],
  [400, 800, 100],
  [500, 1000, 125],
  [600, 1200, 150],
  [800, 1600, 200],
  [1000, 2000, 250],
  [1500, 3000, 400],
  [2000, 4000, 500],
  [3000, 6000, 750],
  [4000, 8000, 1000],
  [5000, 10_000, 1250],
  [6000, 12_000, 1500],
  [8000, 16_000, 2000],
  [10_000, 20_000, 2500],
  [15_000, 30_000, 4000],
  [20_000, 40_000, 5000],
  [30_000, 60_000, 7500],
  [40_000, 80_000, 10_000],
  [50_000, 100_000, 12_500],
];

const DEEP_OPENING: typeof BLINDS = [
  [10, 20, 0],
  [15, 30, 0],
  [20, 40, 0],
];

function structure(blinds: typeof BLINDS, duration: number, levelsPerBreak = Infinity): Structure {
  const levels = blinds.flatMap(([small, big, ante], index): Stage[] => {
    const level = { level: index + 1, small, big, ante, duration };
    const breakDue = index > 0 && index % levelsPerBreak === 0;
    return breakDue ? [{ break: true, duration: 5 }, level] : [level];
  });
  return { levels, anteKind: 'each' };
}

/** The structures that every room starts with, all made for 10,000 chips. */
export const STANDARD_STRUCTURES = {
  Standard: structure(BLINDS, 10),
  Turbo: structure(BLINDS, 5),
  Hyper: structure(BLINDS, 2),
  Deep: structure([...DEEP_OPENING, ...BLINDS], 15, 4),
} as const;
