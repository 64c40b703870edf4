import type { Season } from '../../db/seasons/season';
import type { TournamentType } from '../../engine/event/kinds';
import { formatDay } from '../../engine/seasons/nights';
import { pointsAt, type Formula, type Points } from '../../engine/seasons/points';
import type { SeasonTerms } from '../../engine/seasons/terms';
import { listInWords } from '../../engine/list-in-words';
import {
  formatCount,
  formatCredits,
  formatSignedCredits,
  ordinal,
  plural,
} from '../ui/format/numbers';

export const EVENT_KINDS: Record<TournamentType, string> = {
  MTT: 'scheduled tournaments',
  SNG: 'sit-and-gos',
  SATELLITE: 'satellites',
};

export const FORMULA_WORDS: Record<Exclude<Formula, 'table'>, string> = {
  'square-root': '10 × √(entries ÷ place)',
  linear: 'entries − place + 1',
};

const EXAMPLE_ENTRIES = 20;

export function exampleOf(formula: keyof typeof FORMULA_WORDS): string {
  const places = [1, 2, 10, EXAMPLE_ENTRIES].map(
    (place) => `${ordinal(place)} ${formatPoints(pointsAt(formula, EXAMPLE_ENTRIES, place))}`,
  );
  return `With ${EXAMPLE_ENTRIES} entries: ${places.join(', ')}.`;
}

export function multiplierWords(multiplier: number): string {
  return (
    { 0.5: 'Half points', 2: 'Double points', 3: 'Triple points' }[multiplier] ??
    `Points\u00a0×${multiplier}`
  );
}

/** Points are hundredths, and are written as credits are. */
export function formatPoints(points: Points): string {
  return formatCredits(points, { exact: true });
}

export function formatSignedPoints(points: Points): string {
  return formatSignedCredits(points, { exact: true });
}

export function formatSeasonPlace({ place, tied }: { place: number; tied: boolean }): string {
  return (tied ? '=' : '') + ordinal(place);
}

/** `1 Jan – 31 Mar 2027`. */
export function formatSeasonDates({ firstDay, lastDay }: Season): string {
  const year = firstDay.slice(0, 4) !== lastDay.slice(0, 4);
  return `${formatDay(firstDay, { year })} – ${formatDay(lastDay)}`;
}

export function countingWords({ eventTypes, minEntries }: SeasonTerms): string {
  if (eventTypes.length === 0) return 'The club picks the events that count.';
  const kinds = listInWords(
    Object.entries(EVENT_KINDS)
      .filter(([type]) => eventTypes.some((counted) => counted === type))
      .map(([, words]) => words),
  );
  const size = minEntries > 2 ? ` with at least ${formatCount(minEntries)} entries` : '';
  return `Points are won in ${kinds}${size}, unless the club says otherwise.`;
}

export function bestOfWords({ bestOf }: SeasonTerms): string {
  if (bestOf === null) return 'Every result counts.';
  return bestOf === 1
    ? 'Only a player’s best result counts.'
    : `A player’s best ${plural(bestOf, 'result')} count.`;
}

export function ticketWords({ ticketPlaces }: SeasonTerms): string {
  return ticketPlaces === 1
    ? 'First place wins a ticket to'
    : `The top ${formatCount(ticketPlaces)} win tickets to`;
}

/** `12 entries, won by Ann`. */
export function nightGist({ entries, winners }: { entries: number; winners: string[] }): string {
  const won = winners.length > 0 ? `, won by ${listInWords(winners)}` : '';
  return plural(entries, 'entry', 'entries') + won;
}
