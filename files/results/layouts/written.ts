/** A table's cells gathered by night, and what the ways of laying one out have in common. */
import { folded, lineOf, textOf, type Cell, type Row } from '../../sheets/grid';
import { isFigure } from '../cells';
import type { ResultColumnUse } from '../choices';
import { findDate } from '../dates';
import type { Table } from '../table';

export interface WrittenResult {
  row: number;
  name: string;
  place?: Cell;
  points?: Cell;
  knockouts?: Cell;
  /** A grid's cell, which may be a place or points. */
  value?: Cell;
}

export interface WrittenNight {
  /** Where its date, entries and multiplier are, for a message. */
  where: string;
  /** It may hold the date too. */
  label: string;
  date?: Cell;
  entries?: Cell;
  multiplier?: Cell;
  results: WrittenResult[];
}

export interface Layout {
  kind: 'list' | 'grid';
  nights: WrittenNight[];
  /** The rows that gave nothing. */
  unused: Row[];
}

const SUM = '(grand |sub ?-?)?totals?|sum|summe|gesamt|average|avg';
const BOOKKEEPING =
  'prize ?(pool|fund|money)|prizes?|pot|payouts?|winnings|fees?|rake|(buy|add) ?-?[io]ns?|re ?-?(buys?|entries)|' +
  'knockouts|bounties|check ?(sum)?|host|venue|location|notes?|winners?';
const COUNTED = 'points|players|entries|results|rows';
const FOOTER = new RegExp(
  String.raw`^\W*(${SUM}|${BOOKKEEPING})\b[^a-z]*(${SUM}|${BOOKKEEPING}|${COUNTED})?\W*$`,
);

/** It heads a row of sums or of the night's accounts, where a player's name would be. */
export const isFooter = (cell: Cell | undefined): boolean => FOOTER.test(folded(cell));

/** Under a place, "Ann / Bob" are two who shared it. */
export function namesIn(cell: Cell | undefined): string[] {
  const names = textOf(cell).split(/ ?\/ ?| & /);
  return names.every((name) => /\p{L}{3}/u.test(name)) ? names : [textOf(cell)];
}

export function rowReader(
  { cells }: Row,
  uses: ResultColumnUse[],
): { cell: (use: ResultColumnUse) => Cell | undefined; name: string } {
  const cell = (use: ResultColumnUse): Cell | undefined =>
    uses.includes(use) ? (cells[uses.indexOf(use)] ?? '') : undefined;
  const parts = cells.filter((_, column) => uses[column] === 'player');
  return { cell, name: parts.map(textOf).filter(Boolean).join(' ') };
}

/** Under the heading "Week", a 3 is "Week 3". */
export function labelOf(cell: Cell | undefined, heading = ''): string {
  const word = heading.replace(/\W*(#|\bno|\bnr|number|id)\.?$/i, '') || 'Night';
  return isFigure(cell) && !findDate(cell) ? `${word} ${textOf(cell)}` : textOf(cell);
}

export const repeatsHeader = (row: Row, { headings }: Table): boolean =>
  folded(lineOf(row)) === folded(headings.filter(Boolean).join(' '));
