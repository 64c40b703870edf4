import type { AnteKind } from '../../engine/hand/hand';
import { MAX_SHEET_BYTES, TOO_LARGE, TOO_LONG } from '../../engine/structures/limits';
import type { Stage } from '../../engine/structures/structure';
import { decodeText } from '../text';
import type { SheetChoices } from './choices';
import { readAnteKind } from './sheet/ante-kind';
import {
  bounded,
  hasFigures,
  leftOut,
  lineOf,
  quoted,
  SheetFault,
  type Grid,
  type Row,
  type SheetColumn,
} from '../sheets/grid';
import {
  columnsOf,
  findTable,
  HEADER_SEARCH_ROWS,
  headerOf,
  isHeaderRow,
  type Table,
} from './sheet/header';
import { jsonGrid } from './sheet/json-grid';
import { layoutOf } from './sheet/layout';
import { addUse, columnNotes, isPlainName, rowNotes } from './sheet/notes';
import { breakRule, placesInWords, withBreaks } from './sheet/rules';
import { readStages } from './sheet/stages';
import { NO_HEADER, textGrid } from './sheet/text-grid';
import { isWorkbook, readWorkbook } from '../sheets/workbook';

export interface Sheet {
  title: string | null;
  levels: Stage[];
  /** Null when the sheet leaves it open. */
  anteKind: AnteKind | null;
  /** Every line, column or key that was left out, and every guess. */
  notes: string[];
}

type Reading = { ok: true; sheet: Sheet } | { ok: false; problems: string[] };

export type SheetResult = Reading & {
  /** A workbook's sheets, when one of them must be chosen. */
  tabs?: string[];
  /** Present once a table has been found, whether or not it could be read. */
  columns?: SheetColumn[];
};

/** Reads CSV, tab-separated or pasted text, xlsx or JSON. It goes by the content, not the name. */
export function readSheet(bytes: Uint8Array, choices: SheetChoices = {}): SheetResult {
  return orRefusal(() => {
    if (bytes.length > MAX_SHEET_BYTES) throw new SheetFault(TOO_LARGE);
    if (isWorkbook(bytes)) return readTabs(bytes, choices);
    const source = decodeText(bytes);
    if (source === null) throw new SheetFault('This is not a CSV, text, xlsx or JSON file.');
    // Blanked, not removed, so that rows keep their numbers.
    const text = source.replace(/^(```|\/\/).*$/gm, '');
    if (text.trim() === '') throw new SheetFault('The sheet is empty.');
    const grid = /^(\{|\[\s*[[{\]"])/.test(text.trimStart()) ? jsonGrid(text) : textGrid(text);
    return readGrid(
      grid,
      choices,
      leftOut(
        'Comments',
        source.match(/^\/\/.*$/gm)?.map((line) => quoted(line)),
      ),
    );
  });
}

function orRefusal(read: () => SheetResult): SheetResult {
  try {
    return read();
  } catch (error) {
    if (error instanceof SheetFault) return { ok: false, problems: [error.message] };
    throw error;
  }
}

function readTabs(bytes: Uint8Array, choices: SheetChoices): SheetResult {
  const { tab } = choices;
  const all = readWorkbook(bytes);
  const having = (test: (row: Row) => boolean): typeof all =>
    all.filter(({ grid }) => grid.rows.slice(0, HEADER_SEARCH_ROWS).some(test));
  const headed = having(isHeaderRow);
  const sheets = headed.length > 0 ? headed : having(hasFigures);
  if (sheets.length === 0) throw new SheetFault(NO_HEADER);
  const tabs = sheets.map(({ name }) => name);
  const [chosen, other] = sheets.filter(({ name }) => tab === undefined || name === tab);
  if (!chosen || other) {
    const cause = chosen
      ? 'Several sheets hold blinds'
      : `No sheet named ${quoted(tab)} holds blinds`;
    const names = tabs.map((name) => quoted(name)).join(', ');
    return { ok: false, problems: [`${cause}. Choose from ${names}.`], tabs };
  }
  const others = all.filter((sheet) => sheet !== chosen).map(({ name }) => quoted(name));
  const notes = [...leftOut('Other sheets', others), ...leftOut('Hidden rows', chosen.hiddenRows)];
  return { ...readGrid(chosen.grid, choices, notes), ...(tabs.length > 1 && { tabs }) };
}

function readGrid(source: Grid, choices: SheetChoices, notes: string[]): SheetResult {
  const grid = bounded({ ...source, notes: [...notes, ...(source.notes ?? [])] }, TOO_LONG);
  const table = findTable(grid);
  if (!table) throw new SheetFault(NO_HEADER);
  return { ...orRefusal(() => readTable(grid, table, choices)), columns: columnsOf(table) };
}

function readTable(grid: Grid, table: Table, choices: SheetChoices): Reading {
  if (!isHeaderRow(table.row) && !choices.columns?.some(Boolean)) throw new SheetFault(NO_HEADER);
  const layout = layoutOf(headerOf(table, choices.columns), choices);
  const { levels: listed, problems, notes, uses, levelRows } = readStages(grid, layout);
  if (problems.length > 0) return { ok: false, problems };
  if (listed.length === 0) throw new SheetFault('There are no levels under the header.');

  const remarks = notes.filter(({ text }) => text === null).map(({ row }) => row);
  const rule = breakRule([...table.titles, ...remarks], choices.breakMinutes);
  const levels = rule ? withBreaks(listed, rule) : listed;
  if (rule && levels.length > listed.length) {
    addUse(uses, rule.row, `adds a break of ${rule.minutes} min after ${placesInWords(rule)}`);
  }

  const antes = choices.anteKind ? { kind: choices.anteKind } : readAnteKind(layout, levels);
  if (antes.row) addUse(uses, antes.row, 'says who pays the antes');

  const name = table.titles.find((row) => !row.source && (row.number === 0 || !uses.has(row)));
  if (name) addUse(uses, name, 'was taken for the name');
  const titles = table.titles
    .filter((row) => row !== name || !isPlainName(row))
    .map((row) => ({ row, text: null }));
  return {
    ok: true,
    sheet: {
      title: (name && lineOf(name).replace(/^#+ /, '')) || null,
      levels,
      anteKind: antes.kind,
      notes: [
        ...(grid.notes ?? []),
        ...rowNotes(grid, [...titles, ...notes], uses),
        ...columnNotes(grid, layout, levelRows),
        ...layout.guesses,
        ...(antes.guess ? [antes.guess] : []),
      ],
    },
  };
}
