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

export const FOOTER =
  /^\W*((grand |sub ?-?)?totals?|sum|summe|gesamt|average|avg|prize ?pool|pot|buy ?-?in|host|venue|location|notes?|winners?)\b[^a-z]*(points|players|entries|results|rows)?\W*$/;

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
