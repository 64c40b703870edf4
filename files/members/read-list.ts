import { listTables, MAX_LIST_COLUMNS, type ListTable } from './list-table';

export const MAX_LIST_BYTES = 1024 * 1024;
export const MAX_LIST_ROWS = 2000;

/** Headers in lower case with only their letters and digits. The earlier one wins. */
const NAME_HEADERS = [
  'player',
  'playername',
  'nickname',
  'playernickname',
  'screenname',
  'displayname',
  'username',
  'user',
  'member',
  'name',
];
const BALANCE_HEADERS = ['balance', 'credits', 'bankroll', 'chips', 'amount'];

const LEDGER_HEADERS = ['buyin', 'buyout', 'cashout', 'net', 'sessionstartat'];

const TOTAL =
  /^\W*((grand |sub ?-?)?totals?( \(?(balance|credits|chips|\d+ \w+)\)?)?|sum|summe|gesamt(summe)?)\W*$/i;
const CURRENCY = /[$€£]|\b(usd|eur|gbp|credits?|chips?)\b/gi;

/** A title or a date may come first. */
const HEADER_SEARCH_ROWS = 10;

const NO_HEADER =
  'No header row was found. One column must be called Name or Player, and another Balance or Credits.';

const LEDGER =
  'This is a ledger of sessions, with buy-ins and results but no balances. Make a list with one row for each player, under Name and Balance.';

/** A row of another room's list, as it was written. */
export interface ListedRow {
  row: number;
  name: string;
  balance: string;
  /** Why the row could not be read at all. */
  problem?: string;
}

/** The columns that the owner has named, from 0. */
export interface ListChoices {
  nameColumn?: number;
  balanceColumn?: number;
}

export interface MemberList {
  /** The headers of the two columns that were read. */
  columns: { name: string; balance: string };
  /** Of every column, to choose from. */
  headings: string[];
  rows: ListedRow[];
  /** The lines, columns and signs that were left out. */
  notes: string[];
}

export interface UnreadList {
  problem: string;
  /** Present when naming the columns could help. */
  headings?: string[];
}

/** Reads another room's list of members and balances, from CSV or JSON. */
export function readMemberList(source: string, choices: ListChoices = {}): MemberList | UnreadList {
  const tables = listTables(source);
  if ('problem' in tables) return tables;
  const found = findStart(tables);
  if (!found) return { problem: NO_HEADER };

  const { table, start, header } = found;
  if (table.problem) return { problem: table.problem };
  const headings = header
    .slice(0, MAX_LIST_COLUMNS)
    .map((_, column) => cellAt(header, column) || `Column ${column + 1}`);
  const name = choices.nameColumn ?? columnOf(header, NAME_HEADERS);
  const balance = choices.balanceColumn ?? columnOf(header, BALANCE_HEADERS);
  const [nameHeading, balanceHeading] = [headings[name], headings[balance]];
  if (nameHeading === undefined || balanceHeading === undefined) {
    return { problem: whyUnread(header, name >= 0, balance >= 0), headings };
  }
  if (name === balance) return { problem: 'Names and balances need a column each.', headings };

  const body = table.rows.slice(start);
  const rows = body.flatMap((cells, index): ListedRow[] => {
    if (isEmpty(cells)) return [];
    const row = {
      row: table.firstRow + start + index,
      name: cellAt(cells, name),
      balance: cellAt(cells, balance).replace(CURRENCY, '').trim(),
    };
    const label = row.name || cellAt(cells, 0);
    if (TOTAL.test(label))
      return [{ ...row, name: label, problem: 'This is a total, not a member.' }];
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

  const notes = [
    ...table.notes,
    ...table.rows.slice(0, start).flatMap((cells, index) => {
      if (cells === header || isEmpty(cells)) return [];
      return `Row ${table.firstRow + index} was left out: “${cellAt([cells.join(' ')], 0)}”.`;
    }),
    ...headings.flatMap((heading, column) => {
      const unused = column !== name && column !== balance;
      return unused && body.some((cells) => cellAt(cells, column))
        ? `The column “${heading}” was left out.`
        : [];
    }),
  ];
  if (body.some((cells) => /[$€£]|usd|eur|gbp/i.test(cellAt(cells, balance)))) {
    notes.push('Amounts of money were taken for credits, one for one.');
  }
  return { columns: { name: nameHeading, balance: balanceHeading }, headings, rows, notes };
}

interface Start {
  table: ListTable;
  /** The index of the first member's row. */
  start: number;
  /** Blank if the list has none. */
  header: string[];
}

/** The header is the row that names both columns, or else one, or else the first of any width. */
function findStart(tables: ListTable[]): Start | null {
  const wide = (cells: string[]): boolean => cells.filter((cell) => cell.trim()).length > 1;
  const known = (cells: string[]): number =>
    [NAME_HEADERS, BALANCE_HEADERS].filter((wanted) => columnOf(cells, wanted) >= 0).length;
  for (const least of [2, 1, 0]) {
    for (const table of tables) {
      const top = table.rows.slice(0, HEADER_SEARCH_ROWS);
      const cells = top.find((each) => wide(each) && known(each) >= least);
      if (!cells) continue;
      const index = top.indexOf(cells);
      const isMember = least === 0 && cells.some((cell) => /^\W{0,2}\d[\d.,]*$/.test(cell.trim()));
      return isMember
        ? { table, start: index, header: cells.map(() => '') }
        : { table, start: index + 1, header: cells };
    }
  }
  return null;
}

function whyUnread(header: string[], hasNames: boolean, hasBalances: boolean): string {
  if (isEmpty(header))
    return 'No header row was found. Say which columns hold the names and the balances.';
  if (!hasBalances && LEDGER_HEADERS.filter((word) => columnOf(header, [word]) >= 0).length > 1)
    return LEDGER;
  const missing = hasNames ? 'Balance or Credits' : 'Name or Player';
  return `No column is called ${missing}. Say which columns hold the names and the balances.`;
}

function isEmpty(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

function columnOf(cells: string[], wanted: string[]): number {
  const headers = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  return wanted.map((word) => headers.indexOf(word)).find((index) => index >= 0) ?? -1;
}

/** Nothing that is read is this long, and a preview should not have to draw it. */
function cellAt(cells: string[], index: number): string {
  return (cells[index] ?? '').trim().slice(0, 60);
}
