/** Gathers a table's cells by night, in whichever way the sheet is laid out. */
import { folded, isBlank, lineOf, SheetFault, textOf, type Cell, type Row } from '../sheets/grid';
import { isFigure, placeIn } from './cells';
import type { ResultColumnUse } from './choices';
import { findDate } from './dates';
import { isSummary, namesANight, roleOf, splitHeading } from './headings';
import type { Table } from './table';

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

const SAY_WHICH = 'Say which column is which.';
const FOOTER =
  /^\W*((grand |sub ?-?)?totals?|sum|summe|gesamt|average|avg|prize ?pool|pot|buy ?-?in|host|venue|location|notes?|winners?)\b[^a-z]*(points|players|entries|results|rows)?\W*$/;

export function layoutOf(table: Table, uses: ResultColumnUse[]): Layout {
  const has = (...any: ResultColumnUse[]): boolean => any.some((use) => uses.includes(use));
  if (has('results')) {
    if (!has('player') && has('date', 'event')) return nightsDown(table, uses);
    if (has('player', 'place')) return nightsAcross(table, uses);
  }
  if (!has('player')) throw new SheetFault(`No column is called Player or Name. ${SAY_WHICH}`);
  if (!has('place', 'points')) {
    throw new SheetFault(
      `No column is called Place or Points, or has a night for its heading. ${SAY_WHICH}`,
    );
  }
  return resultsDown(table, uses);
}

function reader({ cells }: Row, uses: ResultColumnUse[]) {
  const cell = (use: ResultColumnUse): Cell | undefined =>
    uses.includes(use) ? (cells[uses.indexOf(use)] ?? '') : undefined;
  const parts = cells.filter((_, column) => uses[column] === 'player');
  return { cell, name: parts.map(textOf).filter(Boolean).join(' ') };
}

/** Under the heading "Week", a 3 is "Week 3". */
function labelOf(cell: Cell | undefined, heading = ''): string {
  const word = heading.replace(/\W*(#|\bno|\bnr|number|id)\.?$/i, '') || 'Night';
  return isFigure(cell) && !findDate(cell) ? `${word} ${textOf(cell)}` : textOf(cell);
}

const repeatsHeader = (row: Row, { headings }: Table): boolean =>
  folded(lineOf(row)) === folded(headings.filter(Boolean).join(' '));

/** The same for rows that differ only in punctuation, or in the time of day. */
function keyOf({ label, date }: { label: string; date: Cell }): string {
  const written = findDate(date);
  const day = written ? [written.year, written.figures, folded(written.rest)] : folded(date);
  return JSON.stringify([folded(label).match(/[\p{L}\p{N}]+/gu), day]);
}

/** A row for each result. A night is named in each of its rows, in its first, or in a line above them. */
function resultsDown(table: Table, uses: ResultColumnUse[]): Layout {
  const nights = new Map<string, WrittenNight>();
  const labelled = uses.includes('date') || uses.includes('event');
  const title = labelled ? undefined : table.titles.findLast((row) => namesANight(lineOf(row)));
  const unused = table.titles.filter((row) => row !== title);
  let current = {
    where: `Row ${title?.number ?? 1}`,
    label: title ? lineOf(title) : '',
    date: '' as Cell,
  };

  for (const row of table.body) {
    if (repeatsHeader(row, table)) continue;
    const { cell, name } = reader(row, uses);
    const where = `Row ${row.number}`;
    const alone = row.cells.filter((each) => !isBlank(each)).length === 1;
    if (
      !labelled &&
      namesANight(lineOf(row)) &&
      (alone || !placeIn(cell('place') ?? cell('points')))
    ) {
      current = { where, label: lineOf(row), date: '' };
      continue;
    }
    const footer = row.cells.some((each) => FOOTER.test(folded(each)) && !placeIn(each));
    if (
      footer ||
      (alone &&
        !namesANight(cell('date')) &&
        !namesANight(cell('event')) &&
        (!name || name.length > 30))
    ) {
      unused.push(row);
      continue;
    }
    const date = isBlank(cell('date')) ? current.date : (cell('date') ?? '');
    const label = labelOf(cell('event'), table.headings[uses.indexOf('event')]);
    if (label || date !== current.date) current = { where, label, date };
    if (!name) {
      if (!alone) unused.push(row);
      continue;
    }
    const key = keyOf(current);
    const night = nights.get(key) ?? { ...current, results: [] };
    nights.set(key, night);
    if (isBlank(night.entries)) night.entries = cell('entries');
    if (isBlank(night.multiplier)) night.multiplier = cell('multiplier');
    night.results.push({
      row: row.number,
      name,
      place: cell('place'),
      points: cell('points'),
      knockouts: cell('knockouts'),
    });
  }
  return { kind: 'list', nights: [...nights.values()], unused };
}

/** A column for each night, and a row for each player or for each place. */
function nightsAcross(table: Table, uses: ResultColumnUse[]): Layout {
  const nights: (WrittenNight & { columns: Partial<Record<string, number>> })[] = [];
  uses.forEach((use, column) => {
    if (use !== 'results') return;
    const { night, field } = splitHeading(table.headings[column] ?? '');
    const label = labelOf(night || String(nights.length + 1));
    const last = nights.at(-1);
    if (field && last?.label === label && last.columns[field] === undefined)
      last.columns[field] = column;
    else
      nights.push({
        where: `Column ${column + 1}`,
        label,
        results: [],
        columns: { [field ?? 'value']: column },
      });
  });

  const unused = [...table.titles];
  for (const row of table.body) {
    if (repeatsHeader(row, table)) continue;
    const { cell, name } = reader(row, uses);
    const lead = name || textOf(row.cells.find((each) => !isBlank(each)));
    const role = roleOf(lead);
    const isAbout = role === 'date' || role === 'entries' || role === 'multiplier';
    const isResult = uses.includes('player')
      ? name && !FOOTER.test(folded(name))
      : placeIn(cell('place'));
    const empty = row.cells.every((each, column) => uses[column] !== 'results' || isBlank(each));
    if (!isAbout && (!isResult || (empty && name))) unused.push(row);
    for (const night of nights) {
      const at = (field: string): Cell | undefined => {
        const column = night.columns[field];
        return column === undefined ? undefined : (row.cells[column] ?? '');
      };
      const first = at('value') ?? at('place') ?? at('points');
      if (isAbout) night[role] = first;
      else if (!isResult || ['value', 'place', 'points'].every((field) => isBlank(at(field))))
        continue;
      else if (!name)
        night.results.push({ row: row.number, name: textOf(first), place: cell('place') });
      else {
        const cells = { value: at('value'), place: at('place'), points: at('points') };
        night.results.push({ row: row.number, name, ...cells, knockouts: at('knockouts') });
      }
    }
  }
  return { kind: 'grid', nights, unused };
}

/** A row for each night, and a column for each place or for each player. */
function nightsDown(table: Table, uses: ResultColumnUse[]): Layout {
  const nights: WrittenNight[] = [];
  const unused = [...table.titles];
  for (const row of table.body) {
    if (repeatsHeader(row, table)) continue;
    const { cell } = reader(row, uses);
    const results = table.headings.flatMap((heading, column): WrittenResult[] => {
      const value = row.cells[column];
      if (uses[column] !== 'results' || isBlank(value)) return [];
      return [
        {
          row: row.number,
          ...(placeIn(heading)
            ? { name: textOf(value), place: heading }
            : { name: heading, value }),
        },
      ];
    });
    const label = labelOf(cell('event'), table.headings[uses.indexOf('event')]);
    const lead = row.cells.find((each) => !isBlank(each));
    if (results.length === 0 || isSummary(lead) || (!label && isBlank(cell('date'))))
      unused.push(row);
    else {
      const about = {
        date: cell('date'),
        entries: cell('entries'),
        multiplier: cell('multiplier'),
      };
      nights.push({ where: `Row ${row.number}`, label, ...about, results });
    }
  }
  return { kind: 'grid', nights, unused };
}
