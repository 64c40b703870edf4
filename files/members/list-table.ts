/** Turns a list of members, in whatever form it was exported, into rows of text. */
import Papa from 'papaparse';

export interface ListTable {
  rows: string[][];
  /** The number of the first row: a JSON file's keys are no row of its own. */
  firstRow: number;
  /** Why the rows cannot be trusted. */
  problem?: string;
  notes: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
export const MAX_LIST_COLUMNS = 100;

/** Each way in which the text may be a table. */
export function listTables(source: string): ListTable[] | { problem: string } {
  if (/^(\{|\[\s*[{\]])/.test(source.trimStart())) return jsonTables(source);
  const text = source.replace(/\r+\n?/g, '\n');
  if (!DELIMITERS.some((delimiter) => text.includes(delimiter))) {
    // With nothing but spaces, the last word is the balance and the rest is the name.
    const rows = text.split('\n').map((line) => line.trim().split(/ (?=\S+$)/));
    return [{ rows, firstRow: 1, notes: [] }];
  }
  return DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const problem =
      errors[0] && `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is out of place.`;
    return { rows: data, firstRow: 1, problem, notes: [] };
  });
}

type Fields = Partial<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function jsonTables(text: string): ListTable[] | { problem: string } {
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch {
    return { problem: 'This is not valid JSON. Export it again, or save the list as CSV.' };
  }
  const keyed: [string, unknown][] =
    isFields(root) && !Array.isArray(root)
      ? Object.entries(root).slice(0, MAX_LIST_COLUMNS)
      : [['', root]];
  const tables = keyed.flatMap(([key, list]): ListTable[] => {
    if (!Array.isArray(list) || list.length === 0 || !list.every(isFields)) return [];
    const keys = [...new Set(list.flatMap(Object.keys))].slice(0, MAX_LIST_COLUMNS);
    const rows = list.map((record) => keys.map((each) => textOf(record[each])));
    const notes = keyed
      .filter(([other]) => other !== key)
      .map(([other]) => `The key “${other.slice(0, 60)}” was left out.`);
    return [{ rows: [keys, ...rows], firstRow: 0, notes }];
  });
  return tables.length > 0
    ? tables
    : { problem: 'This JSON has no list of members with keys such as "name" and "balance".' };
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return isFields(value) ? '…' : '';
}
