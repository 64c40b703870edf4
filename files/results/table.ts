/** Finds the table of results in a grid. */
import { textOf, type Cell, type Grid, type Row } from '../sheets/grid';
import { isFigure, placeIn } from './cells';
import { isSummary, namesANight, roleOf, splitHeading } from './headings';

const HEADER_SEARCH_ROWS = 30;

export interface Table {
  titles: Row[];
  /** Empty if the sheet has none. Two rows of headings are joined into one. */
  headings: string[];
  body: Row[];
  /** How much of the header was understood. */
  score: number;
}

const filled = ({ cells }: Row): Cell[] => cells.filter((cell) => textOf(cell) !== '');

function scoreOf(headings: string[]): number {
  const roles = new Set(headings.flatMap((heading) => roleOf(heading) ?? []));
  const across = headings.filter(
    (heading) => namesANight(heading) || placeIn(heading)?.marked,
  ).length;
  const counted = headings.filter(isFigure).map(Number);
  const numbered = counted.length > 1 && counted.every((number, index) => number === index + 1);
  // A row of results may have a date and a place, but has no heading and no run of dates.
  const nights = headings.filter(namesANight).length;
  if (
    headings.filter(Boolean).length < 2 ||
    (roles.size === 0 && nights < 2 && !(numbered && !headings[0]))
  )
    return 0;
  if (counted.length > 0 && !numbered && !headings.filter(isFigure).every(namesANight)) return 0;
  return 2 * roles.size + across + (numbered ? counted.length : 0);
}

/** A night's heading may stand over its date, or over its place, points and knockouts. */
function joined(upper: Row, lower: Row | undefined): string[] | null {
  const known = (cell: Cell): boolean => !!roleOf(cell) || namesANight(cell) || isSummary(cell);
  if (!lower || filled(lower).length < 2 || !filled(lower).every(known)) return null;
  const fields = lower.cells.flatMap((cell) => splitHeading(`x ${textOf(cell)}`).field ?? []);
  const repeats = new Set(fields).size < fields.length;
  if (!repeats && [upper, lower].some(({ cells }) => cells.filter(namesANight).length < 2))
    return null;
  let night = '';
  return Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, column) => {
    const [above, below] = [textOf(upper.cells[column]), textOf(lower.cells[column])];
    const player = [below, above].find((heading) => roleOf(heading) === 'player');
    night = player ? '' : above || (repeats ? night : '');
    return player ?? (night === below ? below : `${night} ${below}`.trim());
  });
}

export function findTable({ rows }: Grid): Table | null {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const headed = top.map((row, index): Table => {
    const both = joined(row, rows[index + 1]);
    const headings = both ?? row.cells.map(textOf);
    const body = rows.slice(index + (both ? 2 : 1));
    return { titles: rows.slice(0, index), headings, body, score: scoreOf(headings) };
  });
  const best = headed.reduce<Table | null>(
    (most, next) => (next.score > (most?.score ?? 0) ? next : most),
    null,
  );
  if (best) return best;

  // No heading is known, but the owner can still say which column is which.
  const start = top.findIndex(
    (row) => filled(row).length > 1 && filled(row).some((cell) => placeIn(cell)),
  );
  if (start < 0) return null;
  const above = rows[start - 1];
  const header = above && filled(above).length > 1 ? above : null;
  const titles = rows.slice(0, header ? start - 1 : start);
  return { titles, headings: header?.cells.map(textOf) ?? [], body: rows.slice(start), score: 0 };
}
