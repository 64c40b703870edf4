import { isBlank, MAX_COLUMNS, textOf, type Cell } from '../sheets/grid';
import { isCross, isFigure, isPresent, placeIn } from './cells';
import { NAMED_COLUMN_USES, type ResultChoices, type ResultColumnUse } from './choices';
import { findDate } from './dates';
import { isNumberedNight, isSummary, namesANight, roleOf, splitHeading } from './headings';
import type { Table } from './table';

/** Under "Bounty", one league counts heads and another what they paid. */
function holdsMoney(cells: string[]): boolean {
  const amounts = cells.map(Number).filter((amount) => amount > 0);
  return (
    cells.some((cell) => /\p{Sc}/u.test(cell)) ||
    (amounts.length > 0 && amounts.every((amount) => amount % 5 === 0))
  );
}

/** The use of each column: the one chosen for it, or else what its heading and its cells suggest. */
export function usesOf(
  { headings, body }: Table,
  chosen: ResultChoices['columns'] = [],
): ResultColumnUse[] {
  const width = Math.min(
    MAX_COLUMNS,
    Math.max(headings.length, ...body.slice(0, 50).map(({ cells }) => cells.length)),
  );
  const columns = Array.from({ length: width }, (_, index) => index);
  const mostly = (column: number, test: (cell: Cell) => unknown): boolean => {
    const cells = body
      .slice(0, 50)
      .flatMap(({ cells }) => (isBlank(cells[column]) ? [] : (cells[column] ?? [])));
    return cells.filter(test).length > cells.length / 2;
  };
  const isName = (cell: Cell): boolean =>
    /\p{L}{2}/u.test(textOf(cell)) &&
    !placeIn(cell) &&
    !isPresent(cell) &&
    !findDate(cell) &&
    !isNumberedNight(cell);
  const roles = columns.map((column) => {
    const role = roleOf(headings[column]);
    if (
      role === 'knockouts' &&
      /bount/i.test(headings[column] ?? '') &&
      holdsMoney(body.map(({ cells }) => textOf(cells[column])))
    )
      return null;
    return role === 'entries' && mostly(column, isName) ? 'player' : role;
  });

  const uses = columns.map((column) => chosen[column]);
  const has = (...any: ResultColumnUse[]): boolean => any.some((use) => uses.includes(use));
  const give = (use: ResultColumnUse, test: (column: number) => unknown): void => {
    const column = columns.find((each) => !uses[each] && test(each));
    if (column !== undefined && !has(use)) uses[column] = use;
  };
  const named = has('player');
  for (const role of NAMED_COLUMN_USES) give(role, (column) => roles[column] === role);
  // A pub league may play in two places on one day.
  if (has('date')) give('event', (column) => roles[column] === 'venue');
  const inParts = !has('player') || headings[uses.indexOf('player')]?.toLowerCase() === 'name';
  for (const column of columns) {
    const isPart = roles[column] === 'lastName' || roles[column] === 'firstName';
    if (isPart && inParts && !named) uses[column] ??= 'player';
  }

  const isNight = (column: number): boolean => {
    const { night } = splitHeading(headings[column] ?? '');
    return namesANight(night) || isFigure(night);
  };
  const unknown = (column: number): boolean => !roles[column] && !isSummary(headings[column]);
  const spare = (column: number): boolean =>
    unknown(column) && !isNight(column) && !placeIn(headings[column]);
  const nights = columns.filter(isNight);
  give(
    'date',
    (column) => spare(column) && mostly(column, (cell) => findDate(cell) && !placeIn(cell)),
  );
  give(
    'event',
    (column) => spare(column) && mostly(column, (cell) => isNumberedNight(cell) && !placeIn(cell)),
  );
  if (!has('date', 'event') || has('place', 'points') || headings.length === 0) {
    give('player', (column) => spare(column) && mostly(column, isName));
  }
  if (!has('player') && !has('date', 'event'))
    give('place', (column) => spare(column) && mostly(column, placeIn));
  if (nights.length === 0 && has('player') && !has('results')) {
    give('place', (column) => /^(#|no\.?)$/i.test(headings[column] ?? ''));
    if (headings.length === 0) give('place', (column) => mostly(column, placeIn));
  }

  const isList =
    has('player') && (has('date', 'event') || (has('place', 'points') && nights.length === 0));
  const [first = -1, last = width] = [nights[0], nights.at(-1)];
  const holdsResults = (column: number): boolean =>
    isNight(column) ||
    (!!headings[column] &&
      unknown(column) &&
      column > first &&
      column < last &&
      (!has('player') ||
        mostly(column, (cell) => placeIn(cell) ?? (isFigure(cell) || isCross(cell)))));
  return columns.map(
    (column) => uses[column] ?? (!isList && holdsResults(column) ? 'results' : 'unused'),
  );
}
