/** Accounts for every line and column of a sheet that did not become a level or a break. */
import { folded, isBlank, lineOf, quoted, textOf, type Grid, type Row } from '../../sheets/grid';
import type { Layout } from './row';
import { BREAK_WORD } from './rules';

/** What a line outside the table was used for, as the predicate of a sentence. */
export type Uses = Map<Row, Set<string>>;

export function addUse(uses: Uses, row: Row, use: string): void {
  uses.set(row, (uses.get(row) ?? new Set<string>()).add(use));
}

/** It becomes a sentence only once the uses of every line are known. */
export interface RowNote {
  row: Row;
  /** Null for a line that is no level or break. */
  text: string | null;
}

export function rowNotes(grid: Grid, notes: RowNote[], uses: Uses): string[] {
  return notes.map(({ row, text }) => {
    const where = row.source ?? (row.number > 0 ? `${grid.rowWord} ${row.number}` : 'The name');
    if (text !== null) return `${where} ${text}.`;
    const use = [...(uses.get(row) ?? ['is no level or break, and was left out'])].join(' and ');
    return row.source ? `${where} ${use}.` : `${where} ${use}: ${quoted(lineOf(row), 120)}.`;
  });
}

/** A name is shown as such, and needs a note only if it may have been meant as more. */
export function isPlainName(row: Row): boolean {
  const line = folded(lineOf(row));
  return row.number === 0 || !(/\d|\bante/.test(line) || BREAK_WORD.test(line));
}

export function columnNotes(grid: Grid, { row, body, columns }: Layout, levels: Row[]): string[] {
  const used = new Set(Object.values(columns));
  // One heading may be merged over both blinds.
  if (columns.blinds !== undefined && !textOf(row.cells[columns.blinds + 1])) {
    const second = columns.blinds + 1;
    if (levels.some(({ cells }) => /^\d/.test(textOf(cells[second])))) used.add(second);
  }
  const width = Math.max(...body.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => column).flatMap((column) => {
    const heading = textOf(row.cells[column]);
    if (used.has(column)) return [];
    const filled = (heading ? body : levels).find(({ cells }) => !isBlank(cells[column]));
    if (!filled) return [];
    const noun = grid.rowWord === 'Entry' ? 'key' : 'column';
    const name = heading ? `The ${noun} ${quoted(heading)}` : `Column ${column + 1}`;
    return `${name}, with values such as ${quoted(filled.cells[column])}, was left out.`;
  });
}
