import { folded, isBlank, lineOf, type Cell } from '../../sheets/grid';
import { isFigure, isPresent, placeIn } from '../cells';
import type { ResultColumnUse } from '../choices';
import { findDate } from '../dates';
import { namesANight } from '../headings';
import type { Table } from '../table';
import {
  isFooter,
  labelOf,
  repeatsHeader,
  rowReader,
  type Layout,
  type WrittenNight,
} from './written';

/** The same for rows that differ only in punctuation, or in the time of day. */
function keyOf({ label, date }: { label: string; date: Cell }): string {
  const written = findDate(date);
  const day = written ? [written.year, written.figures, folded(written.rest)] : folded(date);
  return JSON.stringify([folded(label).match(/[\p{L}\p{N}]+/gu), day]);
}

/** A row for each result. A night is named in each of its rows, in its first, or in a line above them. */
export function resultsDown(table: Table, uses: ResultColumnUse[]): Layout {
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
    const { cell, name } = rowReader(row, uses);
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
    // Beside a name and a result, "Host" or "Rebuy" is only a remark.
    const result = cell('place') ?? cell('points');
    const isWhole =
      /\p{L}/u.test(name) && (placeIn(result) ?? (isFigure(result) || isPresent(result)));
    const footer = (isWhole ? [name] : row.cells).some((each) => isFooter(each) && !placeIn(each));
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
