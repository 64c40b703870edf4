import { checkSize, MAX_COLUMNS, SheetFault, textOf, type Cell, type Grid, type Row } from './grid';
import { isHeaderRow, roleOf } from './header';

type Fields = Record<string, unknown>;

const MAX_DEPTH = 5;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Finds the one list of levels, wherever another tool has put it. Its keys become the header. */
export function jsonGrid(text: string): Grid {
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch (error) {
    const cause = textOf(error instanceof Error ? error.message : '');
    throw new SheetFault(`This is not valid JSON. ${cause}`);
  }
  const [grid, ...others] = grids(root, {}, 0);
  if (!grid) {
    throw new SheetFault(
      'This JSON has no list of levels with keys such as "small", "big" and "duration".',
    );
  }
  if (others.length > 0) {
    throw new SheetFault(`This JSON has ${others.length + 1} lists of levels. Keep only one.`);
  }
  return grid;
}

function grids(value: unknown, parent: Fields, depth: number): Grid[] {
  if (depth > MAX_DEPTH) return [];
  if (isFields(value)) return Object.values(value).flatMap((item) => grids(item, value, depth + 1));
  if (!Array.isArray(value)) return [];

  const items: unknown[] = value;
  checkSize(items.length);
  const rows = items.every(Array.isArray)
    ? items.map((cells, index) => ({ number: index + 1, cells: cells.map(cellOf) }))
    : tabulate(items, parent);
  if (!rows.some(isHeaderRow)) return items.flatMap((item) => grids(item, {}, depth + 1));
  if (Array.isArray(parent.breaks) && parent.breaks.length > 0) {
    throw new SheetFault(
      'The breaks are in a list of their own. Put each among the levels, as {"break": true, "duration": 5}.',
    );
  }
  return [{ rows: [...titles(parent), ...rows], rowWord: 'Entry' }];
}

function tabulate(items: unknown[], parent: Fields): Row[] {
  // A length given once, beside the list, holds for each level that has none.
  const shared = Object.entries(parent).filter(
    ([key]) => /level|round|blind/i.test(key) && roleOf(key) === 'duration',
  );
  const records = items.map((item) => (isFields(item) ? flattened(item) : { note: item }));
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))].slice(0, MAX_COLUMNS);
  if (!isHeaderRow({ number: 0, cells: keys })) return [];
  const timed = keys.some((key) => roleOf(key) === 'duration' || roleOf(key) === 'time');
  const extra = timed ? [] : shared;
  return [
    { number: 0, cells: [...keys, ...extra.map(([key]) => key)] },
    ...records.map((record, index) => ({
      number: index + 1,
      cells: [...keys.map((key) => record[key]), ...extra.map(([, value]) => value)].map(cellOf),
    })),
  ];
}

/** `{"blinds": {"small": 25}}` becomes `{"blinds small": 25}`, and `[25, 50]` becomes `25/50`. */
function flattened(item: Fields): Fields {
  return Object.fromEntries(
    Object.entries(item).flatMap(([key, value]): [string, unknown][] => {
      if (Array.isArray(value)) return [[key, value.map(cellOf).join('/')]];
      if (!isFields(value)) return [[key === 'break' && value === true ? 'isBreak' : key, value]];
      return Object.entries(value).map(([inner, cell]) => [
        inner === 'ante' ? inner : `${key} ${inner}`,
        cell,
      ]);
    }),
  );
}

function titles(parent: Fields): Row[] {
  const name = parent.name ?? parent.title;
  const kind = parent.ante_kind ?? parent.anteKind ?? parent.anteType;
  const lines = [typeof name === 'string' ? name : ''];
  if (kind === 'each') lines.push('Antes from each player');
  const bigBlind = typeof kind === 'string' && /^(bb|big)/i.test(kind);
  if (bigBlind || parent.bigBlindAnte === true || parent.bbAnte === true) {
    lines.push('Big blind ante');
  }
  return lines.map((line) => ({ number: 0, cells: [line] }));
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  return value === true ? 'true' : '';
}
