/** Whether a sheet's figures are places, for the season to score, or points that stand as they are. */
import { SheetFault } from '../sheets/grid';
import { isAbsent, isFigure, placeIn } from './cells';
import type { ResultChoices } from './choices';
import { isSummary } from './headings';
import type { Layout, WrittenNight } from './layouts/written';
import type { Table } from './table';

export function scoringOf(
  { nights }: Layout,
  table: Table,
  { scoreFrom }: ResultChoices,
): { from: 'places' | 'points'; notes: string[] } {
  const results = nights.flatMap((night) => night.results);
  const has = (field: 'place' | 'points' | 'value'): boolean =>
    results.some((result) => result[field] !== undefined);
  if (
    scoreFrom &&
    results.length > 0 &&
    !has('value') &&
    !has(scoreFrom === 'places' ? 'place' : 'points')
  ) {
    throw new SheetFault(`No column holds ${scoreFrom}. Say which column is which.`);
  }
  if (scoreFrom) return { from: scoreFrom, notes: [] };
  const asTheyAre = 'They stand as they are, whatever the season’s own rules.';
  if (has('place')) {
    return {
      from: 'places',
      notes: has('points')
        ? [
            'The places were scored by the season’s rules, and the sheet’s own points were left out.',
          ]
        : [],
    };
  }
  if (!has('value'))
    return { from: 'points', notes: [`The sheet has points and no places. ${asTheyAre}`] };
  if (results.some(({ value }) => placeIn(value)?.marked)) return { from: 'places', notes: [] };
  return holdsPlaces(nights, table)
    ? { from: 'places', notes: ['The figures were taken for places, and not for points.'] }
    : {
        from: 'points',
        notes: [`The figures were taken for points, and not for places. ${asTheyAre}`],
      };
}

/** "A point for each place" also runs from 1 up, and then only a column of their sums gives it away. */
function holdsPlaces(nights: WrittenNight[], { headings, body }: Table): boolean {
  const sums = new Map<number, number>();
  for (const { row, value } of nights.flatMap(({ results }) => results)) {
    sums.set(row, (sums.get(row) ?? 0) + (placeIn(value)?.place ?? 0));
  }
  const players = body.filter(({ number }) => sums.get(number));
  const summed = headings.some(
    (heading, column) =>
      (isSummary(heading) || /points|pts/i.test(heading)) &&
      players.every(({ number, cells }) => Number(cells[column]) === sums.get(number)),
  );
  const figures = nights
    .map(({ results }) =>
      results
        .filter(({ value }) => isFigure(value) && !isAbsent(value))
        .map(({ value }) => placeIn(value)?.place ?? NaN),
    )
    .filter((places) => places.length > 0);
  const likePlaces = (places: number[]): boolean =>
    places.filter((place) => place === 1).length === 1 &&
    Math.max(...places) <= 2 * places.length + 5;
  return !summed && figures.filter(likePlaces).length > figures.length / 2;
}
