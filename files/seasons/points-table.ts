/** A club's table of points as text: typed, or pasted from a spreadsheet. */
import { parseCredits } from '../../engine/credits';
import { ordinal } from '../../engine/number-words';
import type { Points, PointsColumn, PointsTable } from '../../engine/seasons/points';
import { MAX_TABLE_PLACES, pointsTableSchema } from '../../engine/seasons/terms';
import { splitLine } from '../sheets/split';
import { folded, isBlank, quoted, SheetFault, transposed } from '../sheets/grid';

export type TableReading = { ok: true; table: PointsTable } | { ok: false; problem: string };

/** Of places, or of sizes of field. Either end may be left open. */
interface Span {
  from: number | null;
  to: number | null;
}

const MAX_TEXT_LENGTH = 100_000;
const SIZE_WORD = /player|entr|field|size|runner|spieler|joueur/;
const PLACE_WORD = /place|pos|finish|rank|platz/;
const SIGNS: Partial<Record<string, string>> = { 'up to': '≤', under: '<', over: '>' };
const FILLER = /\b(players?|entries|entrants|runners|places?|points?|pts)\b\.?/g;

/** Places go down and sizes of field across, or the other way round. One size needs no header. */
export function readPointsTable(text: string): TableReading {
  try {
    if (text.length > MAX_TEXT_LENGTH)
      throw new SheetFault('That is too long for a table of points.');
    const checked = pointsTableSchema.safeParse(tableOf(cellsOf(text)));
    if (checked.success) return { ok: true, table: checked.data };
    return { ok: false, problem: checked.error.issues[0]?.message ?? '' };
  } catch (error) {
    if (error instanceof SheetFault) return { ok: false, problem: error.message };
    throw error;
  }
}

function cellsOf(text: string): string[][] {
  // A line with no figure in it is a title, or the header of a single column.
  let lines = text
    .split(/[\r\n]+|(?<=\d(?:st|nd|rd|th)[ :=]+[\d.]+)[,;] /)
    .filter((line) => /\d/.test(line));
  if (lines.length === 0) throw new SheetFault('Give the points for each place.');
  // In "1,000, 750" and "1,000 750" the first comma parts nothing.
  if (lines.length === 1 && /\d,? \d/.test(text))
    lines = lines.map((line) => line.replace(/(?<=\b\d\d?),(?=\d{3}\b)/g, ''));
  const delimiter =
    ['\t', ';', '|'].find((mark) => lines.some((line) => line.includes(mark))) ??
    (lines.every((line) => /, |\D,|^[^\s,]+,/.test(line.trim())) ? ',' : null);
  const rows = lines.map((line) =>
    delimiter ? splitLine(line, delimiter).map(folded) : words(line),
  );
  const used = (column: number): boolean => rows.some((cells) => !isBlank(cells[column]));
  return rows.map((cells) => cells.filter((_, column) => used(column)));
}

/** Closes up whatever belongs in one cell, such as `10 to 19 players`, and splits the rest. */
function words(line: string): string[] {
  return folded(line)
    .replace(/(?<=\d(?:st|nd|rd|th)?) (?:to|bis) (?=\d)/g, '-')
    .replace(/ (or|and) (more|over|up|below|lower)\b/g, '+')
    .replace(/\b(everyone|everybody|all|the) /g, '')
    .replace(/\b(up to|under|over) /g, (_, word: string) => SIGNS[word] ?? '')
    .replace(/(?<=[\d+](?:st|nd|rd|th)?) (players?|entries|place|points?|pts)\b/g, '')
    .replace(/^([^\d≤<>]*[a-z])[:.]? /, (_, label: string) => `${label.replaceAll(' ', '_')} `)
    .split(/[ :=]+/)
    .filter(Boolean);
}

function spanOf(cell: string): Span | null {
  const text = cell
    .replace(FILLER, '')
    .replace('winner', '1')
    .replace(/(?<=\d)(st|nd|rd|th|\.(?!\d))|[\s#:_]/g, '')
    .replace(/(or|and)(more|over|up|below|lower)$/, '+')
    .replace(/^(\d+)or(less|fewer)$/, '≤$1');
  if (/^(the|all|every\w*?)?(rest|others?|else|remaining)$/.test(text))
    return { from: null, to: null };
  const [, before = '', first, after = '', second] =
    /^(≤|<=?|upto|under|≥|>=?|over|from)?(\d{1,6})(\+|(?:[-–—]|to)(\d{1,6}))?$/.exec(text) ?? [];
  if (!first) return null;
  const number = Number(first);
  if (/^(≤|<=|upto)$/.test(before)) return { from: null, to: number };
  if (/^(<|under)$/.test(before)) return { from: null, to: number - 1 };
  if (before || after === '+')
    return { from: number + Number(/^(>|over)$/.test(before)), to: null };
  return { from: number, to: second ? Number(second) : number };
}

function tableOf(cells: string[][]): PointsColumn[] {
  const [first = [], second] = cells;
  const isList = second
    ? cells.every((row) => row.length === 1)
    : !/^1(st|\.)$/.test(first[0] ?? '');
  if (isList) return [listOf(cells.flat())];
  const numbered = first.length > 2 && first.every((cell, index) => cell === String(index + 1));
  if (numbered && second && cells.length === 2) return [listOf(second)];

  const startsWithFirst = (row: string[]): boolean => spanOf(row[0] ?? '')?.from === 1;
  if (startsWithFirst(first) && !(second && startsWithFirst(second)) && first[1] !== '2nd') {
    if (cells.some((row) => row.slice(2).some(Boolean))) {
      throw new SheetFault(
        'Put the sizes of field above the columns, such as: Place, 2-9, 10-19, 20+.',
      );
    }
    return [columnOf(2, cells, 1)];
  }

  const header = spanOf(first[0] ?? '') ? ['', ...first] : first;
  const [corner = '', ...headings] = header;
  const body = cells
    .slice(1)
    .map((row) =>
      header !== first && row.length === first.length && startsWithFirst(first)
        ? ['', ...row]
        : row,
    );
  const at = (word: RegExp): number => (word.test(corner) ? corner.search(word) : Infinity);
  const placesAcross =
    headings.some((heading) => /\d(st|nd|rd|th)\b/.test(heading)) ||
    (spanOf(headings[0] ?? '')?.to === 1 && at(PLACE_WORD) >= at(SIZE_WORD));
  const [sizes = [], ...rows] = placesAcross
    ? transposed([header, ...body], '')
    : [header, ...body];
  const wide = rows.find((row) => row.slice(sizes.length).some(Boolean));
  if (wide) throw new SheetFault(`The row ${quoted(wide[0])} has more cells than the header.`);
  return startsOf(sizes.slice(1)).map((from, index) => columnOf(from, rows, index + 1));
}

function listOf(cells: string[]): PointsColumn {
  return { fromEntries: 2, points: cells.map(pointsOf), restPoints: 0 };
}

/** The smallest field of each column. */
function startsOf(headings: string[]): number[] {
  let last: Span | null = null;
  return headings.map((heading) => {
    const span = spanOf(heading);
    if (!span && headings.length === 1) return 2;
    if (!span)
      throw new SheetFault(`${quoted(heading)} is not a size of field, such as 10-19 or 20+.`);
    const from = span.from ?? (last?.to ?? 1) + 1;
    if (last && last.to !== null && last.to !== last.from && from !== last.to + 1) {
      throw new SheetFault(
        `The column after the one for up to ${last.to} entries must start at ${last.to + 1}, not ${from}.`,
      );
    }
    last = span;
    return from;
  });
}

function columnOf(fromEntries: number, rows: string[][], column: number): PointsColumn {
  const points: Points[] = [];
  let restPoints: Points | null = null;
  for (const row of rows) {
    const span = spanOf(row[0] ?? '');
    if (!span) throw new SheetFault(`${quoted(row[0])} is not a place, such as 1st, 4-6 or 10+.`);
    const next = points.length + 1;
    if (restPoints !== null || (span.from ?? next) !== next || (span.to ?? next) < next) {
      const due = restPoints === null ? `${ordinal(next)} place` : 'the end of the table';
      throw new SheetFault(`${quoted(row[0])} stands where ${due} should be.`);
    }
    const each = pointsOf(row[column]);
    if (span.to === null) restPoints = each;
    else if (span.to > MAX_TABLE_PLACES)
      throw new SheetFault(
        `List at most ${MAX_TABLE_PLACES} places, and write the last row as ${next}+.`,
      );
    else points.push(...Array<Points>(span.to - next + 1).fill(each));
  }
  const rest = restPoints ?? 0;
  while (points.length > 1 && points.at(-1) === rest) points.pop();
  return { fromEntries, points, restPoints: rest };
}

function pointsOf(cell = ''): Points {
  if (isBlank(cell)) return 0;
  const read = parseCredits(cell.replace(FILLER, ''));
  if (read.ok) return read.cents;
  throw new SheetFault(`${quoted(cell)} is not a number of points, such as 10 or 7.5.`);
}

/** The table with its header, as it is shown and edited. `readPointsTable` reads it back. */
export function tableCells(table: PointsTable): string[][] {
  const figure = (points: Points): string => String(points / 100);
  const sizes = table.map(({ fromEntries: from }, index) => {
    const to = (table[index + 1]?.fromEntries ?? Infinity) - 1;
    if (to === Infinity) return index === 0 && from === 2 ? 'Points' : `${from}+`;
    return to === from ? String(from) : `${from}-${to}`;
  });
  const places = Math.max(...table.map(({ points }) => points.length));
  const rows = Array.from({ length: places }, (_, index) => [
    ordinal(index + 1),
    ...table.map(({ points, restPoints }) => figure(points[index] ?? restPoints)),
  ]);
  const rest = [`${ordinal(places + 1)}+`, ...table.map(({ restPoints }) => figure(restPoints))];
  return [['Place', ...sizes], ...rows, rest];
}

export function pointsTableText(table: PointsTable): string {
  if (table.length === 0) return '';
  const cells = tableCells(table);
  const width = Math.max(...cells.flat().map((cell) => cell.length)) + 1;
  return cells
    .map((row) =>
      row
        .map((cell) => cell.padEnd(width))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}
