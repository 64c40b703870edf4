import { invariant } from '../invariant';

/** Whole hundredths of a point, so that totals are exact and equal totals are equal. */
export type Points = number;

export const ONE_POINT: Points = 100;

export const FORMULAS = ['square-root', 'linear'] as const;
export type Formula = (typeof FORMULAS)[number];

/**
 * `square-root` is 10 × √(entries / place), rounded down to a hundredth. `linear` is one point, and
 * one more for each entry that finished lower.
 */
export function pointsAt(formula: Formula, entries: number, place: number): Points {
  invariant(place >= 1 && place <= entries, `place ${place} is among ${entries} entries`);
  if (formula === 'linear') return (entries - place + 1) * ONE_POINT;
  // Rounding down before the root changes nothing, and leaves a whole number far below 2^52, whose
  // root a double never rounds up to the next whole number.
  return Math.floor(Math.sqrt(Math.floor(((10 * ONE_POINT) ** 2 * entries) / place)));
}

/** Entries that tie share their places' points as they share their prizes, rounded down. */
export function tiedPointsAt(
  formula: Formula,
  entries: number,
  place: number,
  tied: number,
): Points {
  let sum = 0;
  for (let lower = 0; lower < tied; lower++) sum += pointsAt(formula, entries, place + lower);
  return Math.floor(sum / tied);
}
