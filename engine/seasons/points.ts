import { invariant, must } from '../invariant';

/** Whole hundredths of a point, so that totals are exact and equal totals are equal. */
export type Points = number;

export const ONE_POINT: Points = 100;

export const FORMULAS = ['square-root', 'linear', 'table'] as const;
export type Formula = (typeof FORMULAS)[number];

/** What each place wins in a field of at least `fromEntries`. */
export interface PointsColumn {
  fromEntries: number;
  /** First place first. */
  points: Points[];
  /** For each place below those. */
  restPoints: Points;
}

/** Smallest fields first. The first column also serves any field that is smaller still. */
export type PointsTable = PointsColumn[];

export type Scale = Exclude<Formula, 'table'> | PointsTable;

export function scaleOf(terms: { formula: Formula; pointsTable: PointsTable }): Scale {
  return terms.formula === 'table' ? terms.pointsTable : terms.formula;
}

/**
 * `square-root` is 10 × √(entries / place), rounded down to a hundredth. `linear` is one point, and
 * one more for each entry that finished lower.
 */
export function pointsAt(scale: Scale, entries: number, place: number): Points {
  invariant(place >= 1 && place <= entries, `place ${place} is among ${entries} entries`);
  if (scale === 'linear') return (entries - place + 1) * ONE_POINT;
  if (scale === 'square-root') {
    // Rounding down before the root changes nothing, and leaves a whole number far below 2^52, whose
    // root a double never rounds up to the next whole number.
    return Math.floor(Math.sqrt(Math.floor(((10 * ONE_POINT) ** 2 * entries) / place)));
  }
  const column = scale.findLast(({ fromEntries }) => fromEntries <= entries) ?? must(scale[0]);
  return column.points[place - 1] ?? column.restPoints;
}

/** Entries that tie share their places' points as they share their prizes, rounded down. */
export function tiedPointsAt(scale: Scale, entries: number, place: number, tied: number): Points {
  let sum = 0;
  for (let lower = 0; lower < tied; lower++) sum += pointsAt(scale, entries, place + lower);
  return Math.floor(sum / tied);
}

/** Rounded down. A multiplier has two decimal places, so this works in whole numbers. */
export function multiplied(points: Points, multiplier: number): Points {
  return Math.floor((points * Math.round(multiplier * 100)) / 100);
}
