import type { AnteKind } from '../hand/hand';
import { must } from '../invariant';
import { MINUTE_MS, type Chips } from '../units';

/** Durations are in minutes. */
export interface Level {
  level: number;
  small: Chips;
  big: Chips;
  ante: Chips;
  duration: number;
}

export interface Break {
  break: true;
  duration: number;
  /** The values of the chips that are coloured up in it. */
  retires?: Chips[];
}

export type Stage = Level | Break;

export interface Structure {
  /** Opens with a level. Levels are numbered from 1, and breaks are not counted. */
  levels: Stage[];
  anteKind: AnteKind;
}

/** How much the blinds grow with each level past the structure's last. */
const GROWTH = 1.5;

export function isBreak(stage: Stage): stage is Break {
  return 'break' in stage;
}

export function durationMs(stage: Stage): number {
  return Math.round(stage.duration * MINUTE_MS);
}

/**
 * Any level from 1 up. Past the last one the blinds keep rising until the big blind is every chip
 * in play. Then each hand is a showdown, so an event ends even when everybody sits out.
 */
export function levelAt(structure: Structure, number: number, chipsInPlay: Chips): Level {
  const levels = structure.levels.filter((stage): stage is Level => !isBreak(stage));
  const listed = levels[number - 1];
  if (listed) return listed;

  const last = must(levels.at(-1), 'a structure has no level');
  const factor = GROWTH ** (number - levels.length);
  const grown = (chips: Chips, cap: Chips): Chips =>
    chips === 0 ? 0 : Math.max(chips, Math.min(roundBlind(Math.min(chips * factor, cap)), cap));
  const big = grown(last.big, chipsInPlay);
  return {
    level: number,
    small: Math.min(big, Math.max(last.small, Math.ceil(big / 2))),
    big,
    ante: grown(last.ante, big),
    duration: last.duration,
  };
}

/** Up to two significant digits, so that it can be counted at a glance. */
function roundBlind(chips: number): Chips {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(chips)) - 1);
  return Math.ceil(chips / unit) * unit;
}

/** The chips that are coloured up in the first break after this level, and the level before that break. */
export function nextColourUp(
  levels: Stage[],
  number: number,
): { retires: Chips[]; after: number } | null {
  let level = 0;
  for (const stage of levels) {
    if (!isBreak(stage)) level++;
    else if (level >= number)
      return stage.retires ? { retires: stage.retires, after: level } : null;
  }
  return null;
}

/** The length of the break that follows a level: 0 for none. */
export function breakAfterMs(structure: Structure, number: number): number {
  let level = 0;
  let total = 0;
  for (const stage of structure.levels) {
    if (!isBreak(stage)) level++;
    else if (level === number) total += durationMs(stage);
  }
  return total;
}

/**
 * Level time from the end of this level to the next break in the structure, or null if there is
 * none before play stops after `lastLevel`.
 */
export function untilBreakMs(
  structure: Structure,
  number: number,
  lastLevel = Infinity,
): number | null {
  let level = 0;
  let total = 0;
  for (const stage of structure.levels) {
    if (isBreak(stage)) {
      if (level >= number) return level < lastLevel ? total : null;
    } else if (++level > number) total += durationMs(stage);
  }
  return null;
}
