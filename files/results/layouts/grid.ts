import { folded, isBlank, textOf, type Cell } from '../../sheets/grid';
import { placeIn } from '../cells';
import type { ResultColumnUse } from '../choices';
import { isSummary, roleOf, splitHeading } from '../headings';
import type { Table } from '../table';
import {
  isFooter,
  labelOf,
  namesIn,
  repeatsHeader,
  rowReader,
  type Layout,
  type WrittenNight,
  type WrittenResult,
} from './written';

/** A column for each night, and a row for each player or for each place. */
export function nightsAcross(table: Table, uses: ResultColumnUse[]): Layout {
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
    const { cell, name } = rowReader(row, uses);
    const lead = name || textOf(row.cells.find((each) => !isBlank(each)));
    const role = /^(attendance|turnout)\W*$/.test(folded(lead)) ? 'entries' : roleOf(lead);
    const isAbout = role === 'date' || role === 'entries' || role === 'multiplier';
    const isResult = uses.includes('player') ? name && !isFooter(name) : placeIn(cell('place'));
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
      else if (!name) night.results.push(...placed(row.number, first, cell('place')));
      else {
        const cells = { value: at('value'), place: at('place'), points: at('points') };
        night.results.push({ row: row.number, name, ...cells, knockouts: at('knockouts') });
      }
    }
  }
  return { kind: 'grid', nights, unused };
}

/** A row for each night, and a column for each place or for each player. */
export function nightsDown(table: Table, uses: ResultColumnUse[]): Layout {
  const nights: WrittenNight[] = [];
  const unused = [...table.titles];
  for (const row of table.body) {
    if (repeatsHeader(row, table)) continue;
    const { cell } = rowReader(row, uses);
    const results = table.headings.flatMap((heading, column): WrittenResult[] => {
      const value = row.cells[column];
      if (uses[column] !== 'results' || isBlank(value)) return [];
      return placeIn(heading)
        ? placed(row.number, value, heading)
        : [{ row: row.number, name: heading, value }];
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

function placed(row: number, names: Cell | undefined, place: Cell | undefined): WrittenResult[] {
  return namesIn(names).map((name) => ({ row, name, place }));
}
