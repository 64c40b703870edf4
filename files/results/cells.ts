/** The ways in which leagues write a place, points and a count. */
import { parseCredits } from '../../engine/credits';
import { formatCount } from '../../engine/number-words';
import type { Points } from '../../engine/seasons/points';
import { MAX_PLACE_POINTS } from '../../engine/seasons/terms';
import { folded, isBlank, quoted, SheetFault, type Cell } from '../sheets/grid';

export interface WrittenPlace {
  place: number;
  /** As in `3/18`. */
  entries: number | null;
  /** It is written as only a place would be, and not as a bare number. */
  marked: boolean;
  tied: boolean;
}

const PLACE_WORDS = [
  'first|winner|won|win|champion|sieger|🥇|🏆',
  'second|runner[ -]?up|🥈',
  'third|🥉',
  ...['fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'],
].map((words) => new RegExp(`^(${words})( place)?$`));
const TIE = /^(t(ied?)?|joint|=)[ -]?(?=\d)| ?(=|\(?(t|tied?|chop(ped)?|split)\)?)$/;
/** A footnote's star, or the points as in `1st (10)`. */
const REMARK = / ?\*+$|(?<=\d(?:st|nd|rd|th)) ?\([\d.,]+( ?pts?)?\)$/;
const PLACE =
  /^(?:#|place )?(\d{1,5})(?:[.,]0+)?(?:st|nd|rd|th|er|eme|e|o|\.)?(?: place)?(?: ?(?:\/|of|out of) ?(\d{1,5})|[-–](\d{1,5})(?:st|nd|rd|th)?)?$/;

export function placeIn(cell: Cell | undefined): WrittenPlace | null {
  const text = folded(cell).replace(REMARK, '');
  const worded = PLACE_WORDS.findIndex((words) => words.test(text)) + 1;
  if (worded > 0) return { place: worded, entries: null, marked: true, tied: false };
  const plain = PLACE.exec(text);
  const [, place, entries, sharedTo] = plain ?? PLACE.exec(text.replace(TIE, '')) ?? [];
  if (!Number(place)) return null;
  return {
    place: Number(place),
    entries: entries ? Number(entries) : null,
    marked: !/^[\d.,]+$/.test(text),
    tied: !plain || sharedTo !== undefined,
  };
}

/** It stands for a night that was not played, or a result that is not known. */
export const isPlaceholder = (cell: Cell | undefined): boolean =>
  /^(cancell?ed|postponed|called off|no (game|event|poker)|not played|tb[acd]|unknown|\?+)\W*$/.test(
    folded(cell),
  );

export const isAbsent = (cell: Cell | undefined): boolean =>
  isBlank(cell) ||
  isPlaceholder(cell) ||
  /^(0([.,]0+)?|dnp|dns|abs(ent)?|away|no[ -]?show|did not play|#n\/a)$/.test(folded(cell));

/** Somebody who played, and whose place was not written down. */
export const isPresent = (cell: Cell | undefined): boolean =>
  /^([✓✔☑✅]|y|yes|p|played|present|out|dnf|attended)$/u.test(folded(cell));

/** Some leagues mark with it those who came, and others those who did not. */
export const isCross = (cell: Cell | undefined): boolean => /^[x×✗]$/.test(folded(cell));

export const isDisqualified = (cell: Cell | undefined): boolean =>
  /^(dq|dsq|disq\w*)$/.test(folded(cell));

export const isFigure = (cell: Cell | undefined): boolean => /^-?\d[\d.,' ]*$/.test(folded(cell));

/** `rounded` is set when the sheet has more than two decimal places. */
export function readPoints(cell: Cell | undefined): { points: Points; rounded: boolean } {
  const text = folded(cell).replace(/ ?(pts?|points?)\.?$/, '');
  const exact = typeof cell === 'number' ? null : parseCredits(text);
  const decimal = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) * 100 : NaN;
  const points = exact?.ok ? exact.cents : Math.round(decimal);
  if (!(points <= MAX_PLACE_POINTS)) {
    throw new SheetFault(`${quoted(cell)} is not a number of points from 0 to 1,000,000`);
  }
  return { points, rounded: !exact?.ok && (exact !== null || Math.abs(points - decimal) > 1e-6) };
}

export function readCount(cell: Cell | undefined, what: string, most: number): number {
  if (isBlank(cell)) return 0;
  const count = /^\d+([.,]0+)?( (players|entries))?$/.test(folded(cell))
    ? parseInt(folded(cell))
    : NaN;
  if (count <= most) return count;
  throw new SheetFault(
    `${quoted(cell)} is not a whole number of ${what}, up to ${formatCount(most)}`,
  );
}
