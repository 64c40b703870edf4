/** A number stays one where the file says that it is: 1.234 is then never 1,234. */
export type Cell = string | number;

export interface Row {
  /** As the user's own program counts it, from 1. */
  number: number;
  cells: Cell[];
  /** What to call a row that was made from something else, such as a key of a JSON file. */
  source?: string;
}

/** What every kind of file is turned into before anything is read from it. */
export interface Grid {
  rows: Row[];
  rowWord: 'Row' | 'Entry';
  /** What parts the cells can also stand inside a number, so a stray one shifts the columns. */
  separator?: 'comma' | 'space';
  /** What was left out or guessed in making it. */
  notes?: string[];
}

/** Ends the reading of a row or a file. It never leaves the reader, which returns its message. */
export class SheetFault extends Error {}

/** The reader shares its thread with the dealers, so a file of noise must be cheap to refuse. */
export const MAX_ROWS = 3000;
const MAX_CELLS = 60_000;
const MAX_CELL_LENGTH = 300;
export const MAX_COLUMNS = 100;

export function checkSize(tooLong: string, rows: number, cells = 0): void {
  if (rows > MAX_ROWS || cells > MAX_CELLS) throw new SheetFault(tooLong);
}

export function bounded(grid: Grid, tooLong: string): Grid {
  const rows = grid.rows.map((row) => ({ ...row, cells: row.cells.slice(0, MAX_COLUMNS) }));
  checkSize(
    tooLong,
    rows.length,
    rows.reduce((sum, { cells }) => sum + cells.length, 0),
  );
  return { ...grid, rows };
}

export function textOf(cell: Cell | undefined): string {
  if (typeof cell !== 'string' || cell === '') return String(cell ?? '');
  return cell
    .trimStart()
    .slice(0, MAX_CELL_LENGTH)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Lower case with no accents, for matching words. */
export function folded(cell: Cell | undefined): string {
  return textOf(cell).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function quoted(cell: Cell | undefined, most = 50): string {
  const text = textOf(cell);
  return `"${text.length > most ? `${text.slice(0, most - 1)}…` : text}"`;
}

/** The ways in which people write "nothing here". */
export function isBlank(cell: Cell | undefined): boolean {
  return /^([-–—−./]*|n\/?a|no|none|nil|null|no ante|keine?|ohne|nein|non|aucune?)$/.test(
    folded(cell),
  );
}

/** Whether a row could be a level, whatever its columns are called. */
export function hasFigures({ cells }: Row): boolean {
  const figures = cells
    .slice(0, MAX_COLUMNS)
    .map(textOf)
    .filter((text) => /^\W?\d[\d.,/ km]*$/i.test(text));
  return figures.length >= 2 || (cells.length >= 2 && figures.some((text) => text.includes('/')));
}

/** A heading or a key as words: `anteAmount` and `ante_amount` are "ante amount". */
export function wordsOf(cell: Cell | undefined): string {
  return folded(textOf(cell).replace(/([a-z])([A-Z])/g, '$1 $2')).replaceAll('_', ' ');
}

export function lineOf(row: Row): string {
  return row.cells.map(textOf).filter(Boolean).join(' ');
}

export function transposed<Item>(rows: Item[][], blank: Item): Item[][] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column] ?? blank));
}

export function someOf(items: (string | number)[], most = 20): string {
  return (
    items.slice(0, most).join(', ') +
    (items.length > most ? ` and ${items.length - most} more` : '')
  );
}

/** A note that lists what was not read, if there is any. */
export function leftOut(what: string, items: (string | number)[] = []): string[] {
  return items.length > 0 ? [`${what} were left out: ${someOf(items)}.`] : [];
}

/** A column of the table that was found, for the owner to say what it holds. */
export interface SheetColumn {
  index: number;
  heading: string;
  samples: string[];
}

export function sampleColumns(headings: Cell[], body: Row[]): SheetColumn[] {
  const top = body.slice(0, 20);
  const width = Math.max(headings.length, ...top.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    index,
    heading: textOf(headings[index]).slice(0, 40),
    samples: top
      .map(({ cells }) => textOf(cells[index]).slice(0, 20))
      .filter(Boolean)
      .slice(0, 3),
  })).filter(({ heading, samples }) => heading || samples.length > 0);
}
