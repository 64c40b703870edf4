import type { AnteKind } from '../hand/hand';
import type { Chips } from '../units';
import { ENDS_BETWEEN_HANDS, forecast, headsUpCost, likelyMinutes } from './forecast';
import type { StackPlan } from './stacks';
import type { Break, Level, Stage, Structure } from './structure';

export interface Wishes {
  entries: number;
  startingStack: Chips;
  /** From the first hand to the last, breaks included. */
  minutes: number;
  antes: AnteKind | 'none';
  /** Five minutes after about each hour of play. */
  breaks: boolean;
}

interface Pace {
  /** Of the starting stack, in big blinds. */
  depth: number;
  ladder: number[];
  duration: number;
}

const BREAK_MINUTES = 5;
const COLOUR_UP_MINUTES = 10;
const LEVEL_MINUTES = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 120];
const OPENING_DEPTHS = [200, 100, 50, 25];
/** Small blinds that a card room would post, for each power of ten. */
const LADDERS = [
  [10, 12.5, 15, 20, 25, 30, 40, 50, 60, 80],
  [10, 15, 20, 30, 40, 50, 75],
  [10, 15, 25, 50, 75],
  [10, 25, 50],
];
const FIRST_ANTE_LEVEL = 3;
/** Levels past the latest expected finish, for a larger field than was planned for. */
const SPARE_LEVELS = 3;

/**
 * Tries each usual depth, pace and level length, and keeps what ends nearest the wanted time. With a
 * `plan` of real chips, the smallest in play can pay every blind and ante, and breaks colour up.
 */
export function generateStructure(wishes: Wishes, plan?: StackPlan): Structure {
  const candidates = OPENING_DEPTHS.flatMap((depth, shallowness) =>
    LADDERS.flatMap((ladder, steepness) =>
      LEVEL_MINUTES.map((duration) => {
        const structure = build(wishes, { depth, ladder, duration }, plan);
        const miss = Math.abs(
          Math.log(likelyMinutes(forecast(structure, wishes)) / wishes.minutes),
        );
        // Among near misses, deep stacks, moderate steps and levels of several hands play best.
        const flaws = shallowness + Math.abs(steepness - 1) + Math.max(0, 4 - duration);
        return { structure, cost: miss + 0.025 * flaws };
      }),
    ),
  );
  return candidates.reduce((best, next) => (next.cost < best.cost ? next : best)).structure;
}

function build(wishes: Wishes, { depth, ladder, duration }: Pace, plan?: StackPlan): Structure {
  const anteKind = wishes.antes === 'big-blind' ? 'big-blind' : 'each';
  const lastCost = (wishes.entries * wishes.startingStack) / ENDS_BETWEEN_HANDS.latest;
  const levelsPerBreak = Math.max(1, Math.round(60 / duration));
  const levels: Stage[] = [];
  let last: Level = { level: 0, small: 0, big: 0, ante: 0, duration };
  let smallestChip = plan?.stack[0]?.value ?? 1;
  let spare = 0;
  for (const usual of smallBlinds(ladder, wishes.startingStack / depth / 2)) {
    const breakDue = wishes.breaks && last.level > 0 && last.level % levelsPerBreak === 0;
    // A chip can go once the small blind is two of the next, and each player's ante is one.
    const largest = usual / (wishes.antes === 'each' ? 4 : 2);
    const next = breakDue ? plan?.laterUnits.findLast((value) => value <= largest) : undefined;
    const chip = Math.max(smallestChip, next ?? 0);
    const inChips = (amount: Chips): Chips => Math.round(amount / chip) * chip;
    const small = Math.max(chip, inChips(usual));
    if (small <= last.small) continue;

    if (breakDue) levels.push(breakFor(plan, smallestChip, chip));
    smallestChip = chip;
    const wanted = last.level + 1 < FIRST_ANTE_LEVEL ? 0 : anteFor(2 * small, wishes.antes);
    const ante = Math.max(inChips(wanted), Math.ceil(last.ante / chip) * chip);
    last = { level: last.level + 1, small, big: 2 * small, ante, duration };
    levels.push(last);
    if (headsUpCost(last, { anteKind }) >= lastCost && spare++ === SPARE_LEVELS) break;
  }
  return { levels, anteKind };
}

/** It colours up the chips from one value to just below another. */
function breakFor(plan: StackPlan | undefined, from: Chips, below: Chips): Break {
  const retires = (plan?.inUse ?? [])
    .map(({ value }) => value)
    .filter((value) => value >= from && value < below);
  if (retires.length === 0) return { break: true, duration: BREAK_MINUTES };
  return { break: true, duration: COLOUR_UP_MINUTES, retires };
}

function* smallBlinds(ladder: number[], from: number): Generator<Chips> {
  for (let power = -1; ; power++) {
    for (const step of ladder) {
      const small = (step * 10 ** (power + 1)) / 10;
      if (small >= from && (small < 10 || small % 5 === 0)) yield Math.round(small);
    }
  }
}

/** Each player's ante is about an eighth of the big blind, in one significant digit. */
function anteFor(big: Chips, antes: Wishes['antes']): Chips {
  if (antes !== 'each') return antes === 'none' ? 0 : big;
  return Math.floor(Number((big / 8).toPrecision(1)));
}
