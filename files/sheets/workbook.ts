import { MAX_COLUMNS, SheetFault, type Cell, type Grid, type Row } from './grid';
import { unpack } from './unpack';
import { findAll, parseXml, type XmlElement } from './xml';

export interface Worksheet {
  name: string;
  grid: Grid;
  hiddenRows: number[];
}

const MAX_SHEETS = 50;
const MAX_MERGES = 2000;
const DAY_SECONDS = 86_400;
const LAST_DAY = 400_000;

/** The date and time formats that a workbook names by number alone. */
const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  ...Object.fromEntries([14, 15, 16, 17, 22].map((id) => [id, 'd-m-y'])),
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};

/** It goes by the content, and refuses the kind of workbook that cannot be read. */
export function isWorkbook(bytes: Uint8Array): boolean {
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new SheetFault(
      'This is an old .xls workbook, or one with a password. Save it as a plain xlsx or CSV.',
    );
  }
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 8;
}

/**
 * The sheets of an xlsx file. A hidden one has no rows. A date comes as `2027-01-31` to a reader
 * that wants `dates`, and to any other as the words "a date", which it cannot take for figures.
 */
export function readWorkbook(bytes: Uint8Array, { dates = false } = {}): Worksheet[] {
  try {
    return worksheets(unpack(bytes), dates);
  } catch (error) {
    if (error instanceof SheetFault) throw error;
    throw new SheetFault('This workbook is damaged. Open it and save it again, as xlsx or CSV.');
  }
}

function worksheets(parts: Map<string, string>, dates: boolean): Worksheet[] {
  if (!parts.has('xl/workbook.xml')) {
    throw new SheetFault('This is not an xlsx workbook. Save it as xlsx or CSV.');
  }
  const part = (path: string): XmlElement => parseXml(parts.get(`xl/${path}`));
  const strings = findAll(part('sharedStrings.xml'), 'si').map(richText);
  const formats = numberFormats(part('styles.xml'));
  const from1904 = findAll(part('workbook.xml'), 'workbookPr')[0]?.attributes.date1904;
  const dayZero = /^(1|true)$/.test(from1904 ?? '') ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const dateOf = (days: number): string =>
    dates && days >= 0 && days < LAST_DAY
      ? new Date(dayZero + Math.floor(days) * DAY_SECONDS * 1000).toISOString().slice(0, 10)
      : 'a date';
  const links = findAll(part('_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(links.map(({ attributes }) => [attributes.Id, attributes.Target]));
  const tabs = new Map(
    findAll(part('workbook.xml'), 'sheet').map(({ attributes }) => [
      paths.get(attributes.id) ?? '',
      attributes,
    ]),
  );

  return [...tabs].slice(0, MAX_SHEETS).map(([path, { name = '', state = 'visible' }]) => {
    if (state !== 'visible') return { name, grid: { rows: [], rowWord: 'Row' }, hiddenRows: [] };
    const sheet = part(path.replace(/^\/?xl\//, ''));
    const rows = new Map<number, Row>();
    const hiddenRows: number[] = [];
    let number = 0;
    for (const row of findAll(sheet, 'row')) {
      number = Number(row.attributes.r ?? number + 1);
      const cells = rowCells(row, (cell) => cellValue(cell, strings, formats, dateOf));
      if (cells.length === 0) continue;
      if (/^(1|true)$/.test(row.attributes.hidden ?? '')) hiddenRows.push(number);
      else rows.set(number, { number, cells });
    }
    fillMerges(sheet, rows);
    return { name, grid: { rows: [...rows.values()], rowWord: 'Row' }, hiddenRows };
  });
}

function rowCells(row: XmlElement, valueOf: (cell: XmlElement) => Cell): Cell[] {
  const cells: (Cell | undefined)[] = [];
  let column = -1;
  for (const cell of findAll(row, 'c')) {
    column = cell.attributes.r ? position(cell.attributes.r).column : column + 1;
    const value = valueOf(cell);
    if (column < MAX_COLUMNS && value !== '') cells[column] = value;
  }
  return Array.from(cells, (cell) => cell ?? '');
}

function position(reference: string): { column: number; row: number } {
  const letters = reference.match(/[A-Z]/g) ?? [];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(reference.replace(/\D/g, '')) };
}

/** A length merged down over several levels holds for each of them. */
function fillMerges(sheet: XmlElement, rows: Map<number, Row>): void {
  for (const { attributes } of findAll(sheet, 'mergeCell').slice(0, MAX_MERGES)) {
    const [from, to] = (attributes.ref ?? '').split(':').map(position);
    const value = from && rows.get(from.row)?.cells[from.column];
    if (!from || !to || value === undefined || from.column !== to.column) continue;
    for (let number = from.row + 1; number <= to.row; number++) {
      const row = rows.get(number);
      if (!row) break;
      row.cells[from.column] = value;
    }
  }
}

function richText(element: XmlElement): string {
  return findAll(element, 't')
    .map(({ text }) => text)
    .join('');
}

function numberFormats(styles: XmlElement): string[] {
  const custom = new Map(
    findAll(styles, 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return findAll(styles, 'cellXfs')
    .flatMap(({ children }) => children)
    .map(({ attributes: { numFmtId = '0' } }) => custom.get(numFmtId) ?? BUILT_IN_FORMATS[numFmtId])
    .map((code = '') => code.replace(/"[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general/gi, ''));
}

function cellValue(
  cell: XmlElement,
  strings: string[],
  formats: string[],
  dateOf: (days: number) => string,
): Cell {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return richText(cell);
  const value = findAll(cell, 'v')[0]?.text ?? '';
  const [formula] = findAll(cell, 'f');
  if (value === '') return formula && type !== 'str' ? `=${formula.text}` : '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'true' : '';
  if (type !== 'n') return value;
  const format = formats[Number(style)] ?? '';
  return /[dy]/i.test(format) ? dateOf(Number(value)) : shown(Number(value), format);
}

/** A time is stored in days. It is read as it is shown, since 10:00 typed in is stored as ten hours. */
function shown(value: number, format: string): Cell {
  if (!/[hms]/i.test(format)) return value;
  const seconds = Math.round(value * DAY_SECONDS);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  if (/am\/pm/i.test(format) && hours > 0) return `${hours}:${two(minutes)} pm`;
  if (!/h/i.test(format) || hours === 0) return `${seconds} sec`;
  return `${hours}:${two(minutes)}${/s/i.test(format) ? `:${two(seconds % 60)}` : ''}`;
}
