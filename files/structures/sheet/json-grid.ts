import { TOO_LONG } from '../../../engine/structures/limits';
import {
  checkSize,
  hasFigures,
  MAX_COLUMNS,
  SheetFault,
  textOf,
  type Cell,
  type Grid,
  type Row,
} from '../../sheets/grid';
import { isHeaderRow, roleOf } from './header';
import { readSettings, type Setting } from './json-settings';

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
  const all = listsIn(root, 0);
  const named = all.filter(({ rows }) => rows.some(isHeaderRow));
  const [list, ...others] =
    named.length > 0 ? named : all.filter(({ rows }) => rows.some(hasFigures));
  if (!list) {
    throw new SheetFault(
      'This JSON has no list of levels with keys such as "small", "big" and "duration".',
    );
  }
  if (others.length > 0) {
    throw new SheetFault(`This JSON has ${others.length + 1} lists of levels. Keep only one.`);
  }
  return gridOf(list, settingsIn(root, list.items, 0));
}

interface List {
  items: unknown[];
  rows: Row[];
}

function listsIn(value: unknown, depth: number): List[] {
  if (depth > MAX_DEPTH) return [];
  if (isFields(value)) return Object.values(value).flatMap((item) => listsIn(item, depth + 1));
  if (!Array.isArray(value)) return [];

  const items: unknown[] = value;
  checkSize(TOO_LONG, items.length);
  const rows = items.every(Array.isArray)
    ? items.map((cells, index) => ({ number: index + 1, cells: cells.map(cellOf) }))
    : tabulate(items);
  if (rows.some(isHeaderRow)) return [{ items, rows }];
  const inner = items.flatMap((item) => listsIn(item, depth + 1));
  return rows.some(hasFigures) ? [{ items, rows }, ...inner] : inner;
}

function tabulate(items: unknown[]): Row[] {
  const records = items.map((item) => (isFields(item) ? flattened(item) : { note: item }));
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))].slice(0, MAX_COLUMNS);
  return [
    { number: 0, cells: keys },
    ...records.map((record, index) => ({
      number: index + 1,
      cells: keys.map((key) => cellOf(record[key])),
    })),
  ];
}

/** Every key outside the list of levels. */
function settingsIn(value: unknown, levels: unknown[], depth: number): Setting[] {
  if (value === levels || typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]: Setting): Setting[] => {
    const opens = isFields(item) || (Array.isArray(item) && holds(item, levels, depth));
    return opens && depth < MAX_DEPTH ? settingsIn(item, levels, depth + 1) : [[key, item]];
  });
}

function holds(value: unknown, levels: unknown[], depth: number): boolean {
  if (value === levels) return true;
  if (depth > MAX_DEPTH || typeof value !== 'object' || value === null) return false;
  return Object.values(value).some((item) => holds(item, levels, depth + 1));
}

function gridOf({ items, rows: found }: List, settings: Setting[]): Grid {
  checkSize(TOO_LONG, settings.length);
  if (
    settings.some(([key, value]) => key === 'breaks' && Array.isArray(value) && value.length > 0)
  ) {
    throw new SheetFault(
      'The breaks are in a list of their own. Put each among the levels, as {"break": true, "duration": 5}.',
    );
  }
  const pairs =
    items.every(Array.isArray) && found.every((row) => row.cells.length === 2 && hasFigures(row));
  const rows = pairs ? [{ number: 0, cells: ['small', 'big'] }, ...found] : found;
  const headings = rows.find(isHeaderRow);
  const timed = headings?.cells.some((key) => roleOf(key) === 'duration' || roleOf(key) === 'time');
  const { titles, length, notes } = readSettings(settings, timed ?? true);
  if (pairs) notes.push('Each pair of numbers was taken for a small and a big blind.');
  const table = rows.map((row) =>
    length ? { ...row, cells: [...row.cells, length[row === headings ? 0 : 1]] } : row,
  );
  return { rows: [...titles, ...table], rowWord: 'Entry', notes };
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

function cellOf(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  return value === true ? 'true' : '';
}
