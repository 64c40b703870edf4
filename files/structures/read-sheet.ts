import type { AnteKind } from '../../engine/hand/hand';
import { MAX_SHEET_BYTES, TOO_LARGE } from '../../engine/structures/limits';
import type { Stage } from '../../engine/structures/structure';
import { anteKindOf } from './sheet/ante-kind';
import { decodeText } from './sheet/decode-text';
import { bounded, lineOf, quoted, SheetFault, type Grid } from './sheet/grid';
import { findHeader, HEADER_SEARCH_ROWS, isHeaderRow } from './sheet/header';
import { jsonGrid } from './sheet/json-grid';
import { layoutOf } from './sheet/layout';
import { readStages } from './sheet/stages';
import { NO_HEADER, textGrid } from './sheet/text-grid';
import { readWorkbook } from './sheet/workbook';

export interface Sheet {
  title: string | null;
  levels: Stage[];
  /** Null when the sheet leaves it open. */
  anteKind: AnteKind | null;
  /** What the reader left out or renumbered. */
  notes: string[];
}

export type SheetResult =
  | { ok: true; sheet: Sheet }
  /** `tabs` names a workbook's sheets when one of them must be chosen. */
  | { ok: false; problems: string[]; tabs?: string[] };

/** Reads CSV, tab-separated or pasted text, xlsx or JSON. It goes by the content, not the name. */
export function readSheet(bytes: Uint8Array, tab?: string): SheetResult {
  try {
    if (bytes.length > MAX_SHEET_BYTES) throw new SheetFault(TOO_LARGE);
    if (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 8) return readTabs(bytes, tab);
    if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
      throw new SheetFault(
        'This is an old .xls workbook, or one with a password. Save it as a plain xlsx or CSV.',
      );
    }
    // Blanked, not removed, so that rows keep their numbers.
    const text = decodeText(bytes).replace(/^(```|\/\/).*$/gm, '');
    if (text.trim() === '') throw new SheetFault('The sheet is empty.');
    const isJson = /^(\{|\[\s*[[{\]"])/.test(text.trimStart());
    return readGrid(isJson ? jsonGrid(text) : textGrid(text), []);
  } catch (error) {
    if (error instanceof SheetFault) return { ok: false, problems: [error.message] };
    throw error;
  }
}

function readTabs(bytes: Uint8Array, tab: string | undefined): SheetResult {
  const sheets = readWorkbook(bytes).filter(({ grid }) =>
    grid.rows.slice(0, HEADER_SEARCH_ROWS).some(isHeaderRow),
  );
  if (sheets.length === 0) throw new SheetFault(NO_HEADER);
  const tabs = sheets.map(({ name }) => name);
  const [chosen, other] = sheets.filter(({ name }) => tab === undefined || name === tab);
  if (!chosen || other) {
    const cause = chosen
      ? 'Several sheets hold blinds'
      : `No sheet named ${quoted(tab)} holds blinds`;
    return { ok: false, problems: [`${cause}. Choose from ${tabs.map(quoted).join(', ')}.`], tabs };
  }
  const hidden = chosen.hiddenRows.slice(0, 20).join(', ');
  return readGrid(chosen.grid, hidden ? [`Hidden rows were left out: ${hidden}.`] : []);
}

function readGrid(source: Grid, earlierNotes: string[]): SheetResult {
  const grid = bounded(source);
  const header = findHeader(grid);
  if (!header) throw new SheetFault(NO_HEADER);
  const { levels, problems, notes } = readStages(grid, layoutOf(grid, header));
  if (problems.length > 0) return { ok: false, problems };
  if (levels.length === 0) throw new SheetFault('There are no levels under the header.');

  const anteKind = anteKindOf(header, levels);
  if (anteKind === null) {
    notes.push('The antes are large enough to be big-blind antes, but the sheet does not say so.');
  }
  const title = header.titles.map(lineOf)[0] || null;
  return { ok: true, sheet: { title, levels, anteKind, notes: [...earlierNotes, ...notes] } };
}
