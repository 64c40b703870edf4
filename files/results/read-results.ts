import type { SheetNight } from '../../engine/seasons/nights';
import { listTables } from '../members/list-table';
import {
  bounded,
  checkSize,
  isBlank,
  leftOut,
  MAX_COLUMNS,
  quoted,
  sampleColumns,
  SheetFault,
  type Grid,
  type SheetColumn,
} from '../sheets/grid';
import { gridOf, plainLines, TABLE_SPLITTERS } from '../sheets/split';
import { isWorkbook, readWorkbook } from '../sheets/workbook';
import { decodeText } from '../text';
import {
  ALL_TABS,
  MAX_RESULTS,
  MAX_RESULTS_BYTES,
  RESULTS_TOO_LARGE,
  RESULTS_TOO_LONG,
  type Calendar,
  type ResultChoices,
} from './choices';
import { readTable, type Source } from './read-table';
import { findTable } from './table';

/** What the owner can choose from, whether or not the sheet could be read. */
export interface SheetOptions {
  tabs?: string[];
  columns?: SheetColumn[];
}

export type ResultsReading = SheetOptions &
  ({ ok: true; nights: SheetNight[]; notes: string[] } | { ok: false; problems: string[] });

const MAX_PROBLEMS = 10;
const NO_TABLE =
  'No table of results was found. Give it a header such as Date, Player, Place, or Player and then a column for each night.';

/** Reads CSV, pasted cells, xlsx or JSON. A fault in any result refuses all, since it would change a field. */
export function readResults(
  bytes: Uint8Array,
  calendar: Calendar,
  choices: ResultChoices = {},
): ResultsReading {
  const options: SheetOptions = {};
  try {
    if (bytes.length > MAX_RESULTS_BYTES) throw new SheetFault(RESULTS_TOO_LARGE);
    const sources = isWorkbook(bytes)
      ? workbookSources(bytes, choices, options)
      : [textSource(bytes)];
    const [first] = sources;
    if (first) options.columns = sampleColumns(first.table.headings, first.table.body);
    checkSize(
      RESULTS_TOO_LONG,
      sources.reduce((rows, { grid }) => rows + grid.rows.length, 0),
    );

    const readings = sources.map((source) => {
      const told = (line: string): string =>
        sources.length > 1 ? `${quoted(source.tab)}: ${line}` : line;
      try {
        const { nights, notes, problems } = readTable(source, choices, calendar);
        return {
          nights,
          notes: [...notes.map(told), ...(source.grid.notes ?? [])],
          problems: problems.map(told),
        };
      } catch (error) {
        throw error instanceof SheetFault ? new SheetFault(told(error.message)) : error;
      }
    });
    const problems = readings.flatMap((each) => each.problems).slice(0, MAX_PROBLEMS);
    if (problems.length > 0) return { ...options, ok: false, problems };
    const nights = readings.flatMap((each) => each.nights);
    if (nights.length === 0)
      throw new SheetFault(
        'There are no results under the header, or the columns that were taken for the names and the places are empty.',
      );
    if (nights.flatMap(({ results }) => results).length > MAX_RESULTS)
      throw new SheetFault(RESULTS_TOO_LONG);
    return { ...options, ok: true, nights, notes: readings.flatMap((each) => each.notes) };
  } catch (error) {
    if (error instanceof SheetFault) return { ...options, ok: false, problems: [error.message] };
    throw error;
  }
}

function workbookSources(
  bytes: Uint8Array,
  { tab }: ResultChoices,
  options: SheetOptions,
): Source[] {
  const all = readWorkbook(bytes, { dates: true });
  const found = all.flatMap(({ name, grid, hiddenRows }) => {
    const notes = leftOut(`Hidden rows of ${quoted(name)}`, hiddenRows);
    const table = findTable(bounded(grid, RESULTS_TOO_LONG));
    return table ? { tab: name, grid: { ...grid, notes }, table } : [];
  });
  const headed = found.filter(({ table }) => table.score > 0);
  const sheets = headed.length > 0 ? headed : found;
  if (sheets.length === 0) throw new SheetFault(NO_TABLE);
  if (sheets.length > 1) options.tabs = sheets.map((sheet) => sheet.tab);
  const chosen = sheets.filter(
    (sheet) => sheets.length === 1 || tab === ALL_TABS || tab === sheet.tab,
  );
  if (chosen.length === 0)
    throw new SheetFault('Several sheets hold results. Choose one, or all of them.');
  const others = all.filter(({ name }) => !chosen.some((sheet) => sheet.tab === name));
  chosen[0]?.grid.notes.push(
    ...leftOut(
      'Other sheets',
      others.map(({ name }) => quoted(name)),
    ),
  );
  return chosen;
}

/** The separator is the one under which the header reads best: titles and names hold commas too. */
function textSource(bytes: Uint8Array): Source {
  const source = decodeText(bytes);
  if (source === null) throw new SheetFault('This is not a CSV, text, xlsx or JSON file.');
  const text = plainLines(source).replace(/^[-|: ]+$/gm, '');
  if (text.trim() === '') throw new SheetFault('The sheet is empty.');
  checkSize(RESULTS_TOO_LONG, text.split('\n').filter((line) => /[^\s,;]/.test(line)).length);
  const top = text.slice(0, 20_000);
  const scores = TABLE_SPLITTERS.map(
    (split) => findTable(bounded(split(top), RESULTS_TOO_LONG))?.score ?? -1,
  );
  const split = TABLE_SPLITTERS[scores.indexOf(Math.max(...scores))];
  const whole = /^\s*(\{|\[\s*\{)/.test(text) ? jsonGrid(text) : split?.(text);
  const grid = whole && bounded(whole, RESULTS_TOO_LONG);
  const table = grid && findTable(grid);
  if (!table) throw new SheetFault(NO_TABLE);
  if (whole.rows.some(({ cells }) => cells.slice(MAX_COLUMNS).some((cell) => !isBlank(cell)))) {
    throw new SheetFault(`This sheet has more than ${MAX_COLUMNS} columns. Import it in parts.`);
  }
  return { grid, table };
}

function jsonGrid(text: string): Grid {
  const tables = listTables(text);
  const [table] = 'problem' in tables ? [] : tables;
  if (!table)
    throw new SheetFault(
      'This is not JSON with a list of results, under keys such as "date", "player" and "place".',
    );
  const { rows, ...grid } = gridOf(table.rows);
  return {
    ...grid,
    rows: rows.map((row) => ({ ...row, number: row.number - 1 })),
    notes: table.notes,
  };
}
