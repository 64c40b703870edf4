import { formatCount } from '../../engine/number-words';
import { MAX_ROWS } from '../sheets/grid';

export const MAX_RESULTS = 10_000;
export const RESULTS_TOO_LONG = `This sheet is too long. Import at most ${formatCount(MAX_ROWS)} rows and ${formatCount(MAX_RESULTS)} results at a time.`;
export const MAX_RESULTS_BYTES = 1024 * 1024;
export const RESULTS_TOO_LARGE = 'This file is larger than 1 MB. Import it in parts.';

/** The uses that a column's heading can name. */
export const NAMED_COLUMN_USES = [
  'player',
  'place',
  'date',
  'event',
  'knockouts',
  'entries',
  'multiplier',
  'points',
] as const;
export const RESULT_COLUMN_USES = [...NAMED_COLUMN_USES, 'results', 'unused'] as const;

/** A column of `results` is a whole night's in a grid, or a player's where each row is a night. */
export type ResultColumnUse = (typeof RESULT_COLUMN_USES)[number];

export const SCORE_SOURCES = ['places', 'points'] as const;
export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** No sheet of a workbook can have this name. */
export const ALL_TABS = '*';

/** What the owner says about a sheet. It goes before whatever the reader would work out. */
export interface ResultChoices {
  tab?: string;
  /** By column, from 0. */
  columns?: (ResultColumnUse | undefined)[];
  scoreFrom?: (typeof SCORE_SOURCES)[number];
  dateOrder?: DateOrder;
  /** For a sheet of one night that gives no date. */
  day?: string;
  /** An x, or a name with no place, is somebody who played. */
  marksPlayed?: boolean;
}

/** What settles a date that has no year, or that could be read in two ways. */
export interface Calendar {
  firstDay: string;
  lastDay: string;
  today: string;
  timeZone: string;
}
