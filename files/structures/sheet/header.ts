import type { SheetChoices } from '../choices';
import {
  folded,
  hasFigures,
  isBlank,
  lineOf,
  MAX_COLUMNS,
  quoted,
  sampleColumns,
  SheetFault,
  textOf,
  wordsOf,
  type Cell,
  type Grid,
  type Row,
  type SheetColumn,
} from '../../sheets/grid';

const UNITS =
  '(in)?(minutes?|minuten|minutos|minuti|mins?|seconds?|sekunden|secs?|ms|millis|hours?)';
const LENGTH = '(duration|length|dauer|lange|duree|duracion|duracao|durata|duur)';
const LEVEL = '(level|lvl|lev|lv|round|rd|stage|stufe|runde|niveau|nivel|livello|ronde)';

/** Matched against a heading's letters alone, in this order. */
const HEADINGS = {
  level: `(blinds?)?${LEVEL}s?(no|nr|num|number)?|no|nr|n|number|#`,
  bigBlindAnte: 'bba|(bb|bigblind|big|button)antes?|antes?(bba?|bigblind)(antes?)?',
  small:
    '(blinds?)?(sb|small|sm|little|kleiner?|petite?)(blinde?s?)?(amount|chips)?|pb|ciegapequena',
  big: '(blinds?)?(bb|big|large|gro(ss|ß)er?|grosse|grande)(blinde?s?)?(amount|chips)?|gb|ciegagrande',
  blinds: '(blinde?s|ciegas|bui|stakes|(blinds?)?(sbbb|small(blind)?big(blinds?)?))(antes?)?',
  ante: 'antes?(amount|chips|each|perplayer)?',
  breakAfter: `(break|pause)(after(level)?|danach|${LENGTH}|time)(${UNITS})?|(break|pause)${UNITS}`,
  retires: 'retires|chipsretired',
  isBreak: 'is(break|pause)',
  break: 'breaks?|pausen?',
  duration: `(${LEVEL}|blinds?|spiel)?(${LENGTH}(${UNITS})?|(time|zeit)?${UNITS}(per${LEVEL})?)|${LEVEL}(time|zeit)(${UNITS})?|${LENGTH}(of|du)${LEVEL}`,
  time: 'time|zeit|temps|tiempo|tempo|tijd|clock|timer|blindtime',
  kind: 'type|kind|typ',
} as const;

export type Role = keyof typeof HEADINGS;

const PATTERNS = Object.entries(HEADINGS).map(
  ([role, pattern]) => [role as Role, new RegExp(`^(${pattern})$`)] as const,
);

/** Titles and notes may come first, but not more of them than this. */
export const HEADER_SEARCH_ROWS = 200;

export interface Table {
  /** The headings. It has no cells if the levels have none above them. */
  row: Row;
  /** The rows above it and below it. */
  titles: Row[];
  body: Row[];
}

export interface Header extends Table {
  columns: Partial<Record<Role, number>>;
  guesses: string[];
}

export function roleOf(cell: Cell | undefined): Role | null {
  if (typeof cell !== 'string' || cell.length > 80) return null;
  const text = folded(cell);
  if (/\d/.test(text)) return null;
  // "Ante (BB)" needs its bracket, and "Small blind (SB)" is better without.
  for (const words of [text, text.replace(/[([].*[)\]]/, '')]) {
    const letters = words.replace(/[^a-zß]/g, '') || words;
    const match = PATTERNS.find(([, pattern]) => pattern.test(letters));
    if (match) return match[0];
  }
  return null;
}

/** Whether a row names a blind column and one more: a title may say "Blinds" too. */
export function isHeaderRow(row: Row): boolean {
  const roles = row.cells
    .slice(0, MAX_COLUMNS)
    .map(roleOf)
    .filter((role) => role !== null);
  const namesBlinds = roles.some((role) => ['small', 'big', 'blinds'].includes(role));
  return roles.length >= 2 && namesBlinds && !isSentence(row);
}

/** Split at its spaces, "Blinds go up every 15 minutes" has words that could be headings. */
function isSentence(row: Row): boolean {
  const joins = (cell: Cell): boolean => /^(a|after|are|each|every|is|with)$/i.test(textOf(cell));
  return row.cells.some(joins) && /\d/.test(lineOf(row));
}

/** Where no heading is known, the table begins at the first row of figures. */
export function findTable({ rows }: Grid): Table | null {
  const index = rows.findIndex(isHeaderRow);
  const [first, next] = index < 0 ? [] : rows.slice(index);
  if (first) {
    // "Blinds" may stand over "Small" and "Big" in a second row.
    const twoRows =
      next && isHeaderRow(next) && !first.cells.some((cell) => roleOf(cell) === 'small');
    const row = twoRows ? stacked(first, next) : first;
    return { row, titles: rows.slice(0, index), body: rows.slice(index + (twoRows ? 2 : 1)) };
  }
  const start = rows.findIndex(hasFigures);
  if (start < 0) return null;
  const [above, body] = [rows[start - 1], rows.slice(start)];
  return above && above.cells.filter((cell) => !isBlank(cell)).length > 1
    ? { row: above, titles: rows.slice(0, start - 1), body }
    : { row: { number: body[0]?.number ?? 0, cells: [] }, titles: rows.slice(0, start), body };
}

export function columnsOf({ row, body }: Table): SheetColumn[] {
  return sampleColumns(row.cells, body.filter(hasFigures));
}

/** Gives each column its role: the one chosen for it, or else the one that its heading names. */
export function headerOf(table: Table, chosen: SheetChoices['columns'] = []): Header {
  const { row, body } = table;
  const columns: Header['columns'] = {};
  const nameOf = (column: number): string =>
    textOf(row.cells[column]) ? quoted(row.cells[column]) : String(column + 1);

  for (let column = 0; column < Math.max(row.cells.length, chosen.length); column++) {
    const named = roleOf(row.cells[column]);
    const role = chosen[column] ?? (chosen.some((use) => use === named) ? null : named);
    if (role === null || role === 'unused') continue;
    const earlier = columns[role];
    if (earlier === undefined) columns[role] = column;
    else if (role !== 'level' && role !== 'time') {
      throw new SheetFault(
        `Row ${row.number}: the columns ${nameOf(earlier)} and ${nameOf(column)} mean the same. Remove one.`,
      );
    }
  }

  const likelyAnte = row.cells.findIndex(
    (cell, column) =>
      !chosen[column] &&
      roleOf(cell) === null &&
      /\bantes?\b/.test(wordsOf(cell)) &&
      body.some(({ cells }) => /^\W?\d/.test(textOf(cells[column]))),
  );
  if (likelyAnte < 0 || (columns.ante ?? columns.bigBlindAnte) !== undefined) {
    return { ...table, columns, guesses: [] };
  }
  const guesses = [`The column ${nameOf(likelyAnte)} was taken for the antes.`];
  return { ...table, columns: { ...columns, ante: likelyAnte }, guesses };
}

function stacked(upper: Row, lower: Row): Row {
  const length = Math.max(upper.cells.length, lower.cells.length);
  const cells = Array.from({ length }, (_, column) =>
    textOf(roleOf(lower.cells[column]) ? lower.cells[column] : upper.cells[column]),
  );
  return { number: lower.number, cells };
}
