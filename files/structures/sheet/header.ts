import {
  folded,
  MAX_COLUMNS,
  quoted,
  SheetFault,
  textOf,
  type Cell,
  type Grid,
  type Row,
} from './grid';

const UNITS =
  '(in)?(minutes?|minuten|minutos|minuti|mins?|seconds?|sekunden|secs?|ms|millis|hours?)';
const LENGTH = '(duration|length|dauer|lange|duree|duracion|duracao|durata|duur)';
const LEVEL = '(level|lvl|lev|lv|round|rd|stage|stufe|runde|niveau|nivel|livello|ronde)';

/** Matched against a heading's letters alone, in this order. */
const HEADINGS = {
  level: `(blinds?)?${LEVEL}s?(no|nr|num|number)?|no|nr|n|number|#`,
  bigBlindAnte: 'bba|(bb|bigblind|big|button)antes?|antes?(bb|bigblind)',
  small:
    '(blinds?)?(sb|small|sm|little|kleiner?|petite?)(blinde?s?)?(amount|chips)?|pb|ciegapequena',
  big: '(blinds?)?(bb|big|large|gro(ss|ß)er?|grosse|grande)(blinde?s?)?(amount|chips)?|gb|ciegagrande',
  blinds: '(blinde?s|ciegas|bui|stakes|(blinds?)?(sbbb|small(blind)?big(blinds?)?))(antes?)?',
  ante: 'antes?(amount|chips|each|perplayer)?',
  breakAfter: `(break|pause)(after(level)?|danach|${LENGTH}|time)(${UNITS})?|(break|pause)${UNITS}`,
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

export interface Header {
  row: Row;
  /** The rows above it and below it. */
  titles: Row[];
  body: Row[];
  columns: Partial<Record<Role, number>>;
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
  return roles.length >= 2 && roles.some((role) => ['small', 'big', 'blinds'].includes(role));
}

export function findHeader(grid: Grid): Header | null {
  const index = grid.rows.findIndex(isHeaderRow);
  const [first, next] = index < 0 ? [] : grid.rows.slice(index);
  if (!first) return null;

  // "Blinds" may stand over "Small" and "Big" in a second row.
  const twoRows =
    next && isHeaderRow(next) && !first.cells.some((cell) => roleOf(cell) === 'small');
  const row = twoRows ? stacked(first, next) : first;

  const columns: Header['columns'] = {};
  row.cells.forEach((cell, column) => {
    const role = roleOf(cell);
    if (role === null) return;
    const earlier = columns[role];
    if (earlier === undefined) columns[role] = column;
    else if (role !== 'level' && role !== 'time') {
      throw new SheetFault(
        `Row ${row.number}: the columns ${quoted(row.cells[earlier])} and ${quoted(cell)} mean the same. Remove one.`,
      );
    }
  });
  const body = grid.rows.slice(index + (twoRows ? 2 : 1));
  return { row, titles: grid.rows.slice(0, index), body, columns };
}

function stacked(upper: Row, lower: Row): Row {
  const length = Math.max(upper.cells.length, lower.cells.length);
  const cells = Array.from({ length }, (_, column) =>
    textOf(roleOf(lower.cells[column]) ? lower.cells[column] : upper.cells[column]),
  );
  return { number: lower.number, cells };
}
