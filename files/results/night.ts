/** Turns one night's cells into places, and says what it had to assume. */
import { SETTINGS } from '../../engine/event/settings';
import { nameKey } from '../../engine/members/names';
import {
  nightTitle,
  type NightLabel,
  type SheetEntry,
  type SheetNight,
} from '../../engine/seasons/nights';
import { sumOf } from '../../engine/prizes/apportion';
import { tidyText } from '../../engine/text';
import { folded, isBlank, quoted, SheetFault, type Cell } from '../sheets/grid';
import {
  isAbsent,
  isCross,
  isDisqualified,
  isPlaceholder,
  isPresent,
  placeIn,
  readCount,
  readPoints,
} from './cells';
import { multiplierNamed } from './headings';
import type { WrittenNight, WrittenResult } from './layouts/written';

const MAX_FIELD = 100_000;
const MAX_KNOCKOUTS = 100;
const MAX_NAME_LENGTH = 60;

/** Each kind of guess is told once, with the places that it was made. */
export const GUESSES = {
  marked: 'An x, or a name with no place, was taken to mean that they did not play',
  unplaced: 'Those who played and have no place were given the last places to share',
  disqualified: 'Disqualified players were left out',
  zero: 'No points, or a 0, was taken to mean that they did not play',
  rounded: 'Points were rounded to two decimal places',
  absent: 'Those with a dash or the like were taken not to have played',
  placeholder: 'A word such as Cancelled or TBD was not taken for a name',
  knockouts: 'Some nights have more knockouts than players who went out',
  multiplied: 'A night’s name was taken to give its multiplier',
  noWinner: 'Some nights have no first place',
  tie: 'Players with the same place were taken to have tied',
  reEntry: 'A name that stands twice in a night was taken for a re-entry',
  field: 'The field was taken to be as large as its lowest place needs',
};

export interface NightReader {
  scoreFrom: 'places' | 'points';
  marksPlayed: boolean;
  guess: (kind: keyof typeof GUESSES, where: string) => void;
  /** Does `read`, and keeps its fault as a problem of the sheet. */
  attempt: <Value>(where: string, read: () => Value) => Value | undefined;
}

type Found = Omit<SheetEntry, 'place'> & { place: number | null; tied: boolean; entries: number };

/** Null if nobody played. */
export function readNight(
  written: WrittenNight,
  label: NightLabel,
  reader: NightReader,
): SheetNight | null {
  const title = nightTitle(label);
  const found = written.results.flatMap(
    (result) => reader.attempt(`Row ${result.row}`, () => readResult(result, reader)) ?? [],
  );
  if (found.length === 0) return null;

  const byPoints = reader.scoreFrom === 'points' && found.every(({ place }) => place === null);
  const points = found.map(({ givenPoints }) => givenPoints ?? 0).sort((a, b) => b - a);
  const afterPlaced = lowestNeeded(found.flatMap(({ place }) => place ?? [])) + 1;
  const results = found.map(({ name, place, knockouts, givenPoints }): SheetEntry => {
    const otherwise = byPoints ? points.indexOf(givenPoints ?? 0) + 1 : afterPlaced;
    return { name, place: place ?? otherwise, knockouts, givenPoints };
  });
  if (!byPoints && found.some(({ place }) => place === null)) reader.guess('unplaced', title);

  const untied = found.flatMap(({ place, tied }) => (place === null || tied ? [] : place));
  const repeated = new Set(results.map(({ name }) => nameKey(name))).size < results.length;
  if (repeated && untied.filter((place) => place === 1).length > 1) {
    reader.attempt(title, () => {
      throw new SheetFault(
        'it has two winners and repeats its players, as two games would. Add a column headed "Event" that tells them apart',
      );
    });
  }
  if (new Set(untied).size < untied.length) reader.guess('tie', title);
  if (results.every(({ place }) => place > 1)) reader.guess('noWinner', title);
  if (repeated) reader.guess('reEntry', title);

  const stated = Math.max(
    reader.attempt(written.where, () => readCount(written.entries, 'entries', MAX_FIELD)) ?? 0,
    ...found.map(({ entries }) => entries),
  );
  const entries = Math.max(stated, results.length, lowestNeeded(results.map(({ place }) => place)));
  if (entries > (stated || results.length)) reader.guess('field', `${entries} for ${title}`);
  if (sumOf(results.map(({ knockouts }) => knockouts)) >= entries) reader.guess('knockouts', title);
  const multiplier = reader.scoreFrom === 'points' ? 1 : multiplierOf(written, label, reader);
  return { ...label, entries, multiplier, results };
}

function multiplierOf(written: WrittenNight, { name }: NightLabel, reader: NightReader): number {
  if (!isBlank(written.multiplier))
    return reader.attempt(written.where, () => readMultiplier(written.multiplier)) ?? 1;
  const multiplier = multiplierNamed(name);
  if (multiplier) reader.guess('multiplied', `${multiplier} for ${quoted(name)}`);
  return multiplier ?? 1;
}

/** Three who tie for 5th take up the places down to 7th. */
function lowestNeeded(places: number[]): number {
  const lowest = new Map<number, number>();
  for (const place of places) lowest.set(place, (lowest.get(place) ?? place - 1) + 1);
  return Math.max(0, ...lowest.values());
}

function readResult(
  result: WrittenResult,
  { scoreFrom, marksPlayed, guess }: NightReader,
): Found | undefined {
  const where = `row ${result.row}`;
  const name = tidyText(result.name).slice(0, MAX_NAME_LENGTH);
  const inPoints = scoreFrom === 'points';
  const placeCell = inPoints ? result.place : (result.place ?? result.value);
  const cell = inPoints ? (result.points ?? result.value) : placeCell;
  const written = placeIn(placeCell);
  const leave = (why: keyof typeof GUESSES): undefined => {
    guess(why, where);
    return undefined;
  };

  const unclear = isCross(cell) || folded(cell) === '';
  if (isPlaceholder(name)) return leave('placeholder');
  if (isDisqualified(cell) || isDisqualified(placeCell)) return leave('disqualified');
  if (!written && unclear && !marksPlayed) return leave('marked');
  if (!written && !unclear && isAbsent(cell)) {
    if (!inPoints || !/^0/.test(folded(cell))) return leave('absent');
    if (!marksPlayed) return leave('zero');
  }
  const noFigure = unclear || isPresent(cell) || isAbsent(cell);
  if (!written && !(inPoints || noFigure)) {
    throw new SheetFault(
      `the place ${quoted(cell)} of ${quoted(name)} is not one such as 3, 3rd or T3`,
    );
  }
  const given = inPoints && !noFigure ? readPoints(cell) : null;
  if (given?.rounded) guess('rounded', `${quoted(cell)} to ${given.points / 100}`);
  return {
    name,
    place: written?.place ?? null,
    tied: written?.tied ?? false,
    entries: written?.entries ?? 0,
    knockouts: readCount(result.knockouts, 'knockouts', MAX_KNOCKOUTS),
    givenPoints: inPoints ? (given?.points ?? 0) : null,
  };
}

function readMultiplier(cell: Cell | undefined): number {
  const typed = Number(
    folded(cell)
      .replace(/^[x×]|[x×]$/, '')
      .replace(',', '.'),
  );
  const read = SETTINGS.pointsMultiplier.schema.safeParse(typed);
  if (read.success) return read.data;
  throw new SheetFault(`the multiplier ${quoted(cell)} is not a number from 0.1 to 10`);
}
