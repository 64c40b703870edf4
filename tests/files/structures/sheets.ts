import { strToU8, zipSync } from 'fflate';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { readSheet, type Sheet } from '../../../files/structures/read-sheet';

type Source = string | Uint8Array;

const bytesOf = (source: Source) => (typeof source === 'string' ? strToU8(source) : source);

export function sheetOf(source: Source, tab?: string): Sheet {
  const result = readSheet(bytesOf(source), { tab });
  if (!result.ok) throw new Error(result.problems.join('\n'));
  return result.sheet;
}

/** Small/big/ante@minutes for a level, and break@minutes. */
export function brief(stages: Stage[]): string {
  return stages
    .map((s) => `${isBreak(s) ? 'break' : `${s.small}/${s.big}/${s.ante}`}@${s.duration}`)
    .join(' ');
}

export const read = (source: Source, tab?: string) => brief(sheetOf(source, tab).levels);

export function refusal(source: Source): string {
  const result = readSheet(bytesOf(source));
  return result.ok ? `read as ${brief(result.sheet.levels)}` : result.problems.join('\n');
}

/** The style numbers that `workbook` defines. */
export const STYLE = { 'h:mm': 1, 'mm:ss': 2, date: 3, withUnit: 4, 'h:mm:ss': 5 };

export type TestCell =
  string | number | null | { value?: number; style?: number; formula?: string };

export interface TestSheet {
  rows: TestCell[][];
  hidden?: boolean;
  hiddenRows?: number[];
  merge?: string;
}

export function workbook(sheets: Record<string, TestSheet>, extra = {}): Uint8Array {
  const strings: string[] = [];
  const cellXml = (cell: TestCell, at: string) => {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${at}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const { value, style = 0, formula } = typeof cell === 'number' ? { value: cell } : cell;
    const inner =
      (formula ? `<f>${formula}</f>` : '') + (value === undefined ? '' : `<v>${value}</v>`);
    return `<c r="${at}" s="${style}">${inner}</c>`;
  };
  const sheetXml = ({ rows, hiddenRows = [], merge }: TestSheet) => {
    const body = rows.map((cells, index) => {
      const row = index + 1;
      const inner = cells.map((cell, column) => cellXml(cell, `${'ABCDEFGH'[column]}${row}`));
      return `<row r="${row}" hidden="${Number(hiddenRows.includes(row))}">${inner.join('')}</row>`;
    });
    const merges = merge ? `<mergeCells><mergeCell ref="${merge}"/></mergeCells>` : '';
    return `<worksheet><sheetData>${body.join('')}</sheetData>${merges}</worksheet>`;
  };
  const list = Object.entries(sheets);
  const tabs = list.map(
    ([name, { hidden }], id) =>
      `<sheet name="${name}" state="${hidden ? 'hidden' : 'visible'}" r:id="r${id}"/>`,
  );
  const links = list.map((_, id) => `<Relationship Id="r${id}" Target="worksheets/${id}.xml"/>`);
  const styles = [0, 20, 45, 16, 164, 21].map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    ...Object.fromEntries(
      list.map(([, sheet], id) => [`xl/worksheets/${id}.xml`, sheetXml(sheet)]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;mins&quot;"/></numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...extra,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, bytesOf(xml)])),
  );
}
