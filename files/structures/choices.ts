import type { AnteKind } from '../../engine/hand/hand';

export const COLUMN_USES = [
  'level',
  'small',
  'big',
  'blinds',
  'ante',
  'bigBlindAnte',
  'duration',
  'breakAfter',
  'unused',
] as const;

export type ColumnUse = (typeof COLUMN_USES)[number];

export const LENGTH_UNITS = ['minutes', 'seconds', 'hours'] as const;

/** What the owner says about a sheet. It goes before whatever the reader would work out. */
export interface SheetChoices {
  tab?: string;
  /** By column, from 0. */
  columns?: (ColumnUse | undefined)[];
  /** For the levels and the breaks that have no length. */
  levelMinutes?: number;
  breakMinutes?: number;
  /** Of the bare numbers in the column of lengths. */
  unit?: (typeof LENGTH_UNITS)[number];
  anteKind?: AnteKind;
}
