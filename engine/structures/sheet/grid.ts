/** A number stays one where the file says that it is: 1.234 is then never 1,234. */
export type Cell = string | number;

export interface Row {
  /** As the user's own program counts it, from 1. */
  number: number;
  cells: Cell[];
}

/** What every kind of file is turned into before anything is read from it. */
export interface Grid {
  rows: Row[];
  rowWord: 'Row' | 'Entry';
  /** What parts the cells can also stand inside a number, so a stray one shifts the columns. */
  separator?: 'comma' | 'space';
}

/** Ends the reading of a row or a file. It never leaves the reader, which returns its message. */
export class SheetFault extends Error {}

export function textOf(cell: Cell | undefined): string {
  return String(cell ?? '')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Lower case with no accents, for matching words. */
export function folded(cell: Cell | undefined): string {
  return textOf(cell).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function quoted(cell: Cell | undefined): string {
  const text = textOf(cell);
  return `"${text.length > 50 ? `${text.slice(0, 49)}…` : text}"`;
}

/** The ways in which people write "nothing here". */
export function isBlank(cell: Cell | undefined): boolean {
  return /^([-–—−./]*|n\/?a|no|none|nil|null|no ante|keine?|ohne|nein|non|aucune?)$/.test(
    folded(cell),
  );
}

export function lineOf(row: Row): string {
  return row.cells.map(textOf).filter(Boolean).join(' ');
}
