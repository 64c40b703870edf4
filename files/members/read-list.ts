import Papa from 'papaparse';

export const MAX_LIST_BYTES = 1024 * 1024;
export const MAX_LIST_ROWS = 2000;

/** Headers in lower case with only their letters and digits. The earlier one wins. */
const NAME_HEADERS = [
  'player',
  'playername',
  'nickname',
  'screenname',
  'displayname',
  'username',
  'user',
  'member',
  'name',
];
const BALANCE_HEADERS = ['balance', 'credits', 'bankroll', 'chips', 'amount'];

const DELIMITERS = [',', ';', '\t'];

/** A title or a date may come first. */
const HEADER_SEARCH_ROWS = 10;

const NO_HEADER =
  'No header row was found. One column must be called Name or Player, and another Balance or Credits.';

/** A row of another room's list, as it was written. */
export interface ListedRow {
  row: number;
  name: string;
  balance: string;
  /** Why the row could not be read at all. */
  problem?: string;
}

export interface MemberList {
  /** The headers of the two columns that were read. */
  columns: { name: string; balance: string };
  rows: ListedRow[];
}

/** Reads another room's list of members and balances. Its other columns are ignored. */
export function readMemberList(source: string): MemberList | { problem: string } {
  const text = source.replace(/\r\n?/g, '\n');
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const headerIndex = data
      .slice(0, HEADER_SEARCH_ROWS)
      .findIndex(
        (cells) => columnOf(cells, NAME_HEADERS) >= 0 && columnOf(cells, BALANCE_HEADERS) >= 0,
      );
    const header = data[headerIndex];
    if (!header) continue;
    if (errors[0])
      return {
        problem: `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is out of place.`,
      };

    const [name, balance] = [columnOf(header, NAME_HEADERS), columnOf(header, BALANCE_HEADERS)];
    const rows = data.flatMap((cells, index): ListedRow[] => {
      if (index <= headerIndex || cells.every((cell) => cell.trim() === '')) return [];
      const row = { row: index + 1, name: cellAt(cells, name), balance: cellAt(cells, balance) };
      // An unquoted 1,500 becomes two cells, of which the first would pass for the balance.
      const spills = cells.length > header.length;
      return [spills ? { ...row, problem: 'This row has more cells than the header.' } : row];
    });
    if (rows.length === 0) return { problem: 'There is nobody under the header.' };
    if (rows.length > MAX_LIST_ROWS) {
      return {
        problem: `That is ${rows.length} members. Import at most ${MAX_LIST_ROWS} at a time.`,
      };
    }
    return { columns: { name: cellAt(header, name), balance: cellAt(header, balance) }, rows };
  }
  return { problem: NO_HEADER };
}

function columnOf(cells: string[], wanted: string[]): number {
  const headers = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  return wanted.map((word) => headers.indexOf(word)).find((index) => index >= 0) ?? -1;
}

/** Nothing that is read is this long, and a preview should not have to draw it. */
function cellAt(cells: string[], index: number): string {
  return (cells[index] ?? '').trim().slice(0, 60);
}
