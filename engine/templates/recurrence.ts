import { DateTime } from 'luxon';
import { momentOf, wallClockOf } from '../club-time';
import { must } from '../invariant';

export const CADENCES = [
  'weekly',
  'fortnightly',
  'first',
  'second',
  'third',
  'fourth',
  'last',
] as const;
/** From `first` on: that one of the weekday in each month. */
export type Cadence = (typeof CADENCES)[number];

export interface Recurrence {
  cadence: Cadence;
  /** Monday is 1. There is at least one. */
  weekdays: number[];
  /** `19:30`, on the club's clocks. */
  time: string;
  /** `2027-03-05`. Nothing is held before it, and fortnights count from the first event after it. */
  from: string;
}

export interface Occurrence {
  /** The club's date. It names the occurrence even if the time or the time zone changes. */
  date: string;
  at: number;
}

/** Every occurrence later than `after`, in order and without end. */
export function* occurrences(
  rule: Recurrence,
  timeZone: string,
  after: number,
): Generator<Occurrence, never> {
  // Dates are counted in UTC, where each is as long as the next.
  const dayOf = (date: string): DateTime => DateTime.fromISO(date, { zone: 'utc' });
  const from = dayOf(rule.from);
  const wait = must(rule.weekdays.map((weekday) => (weekday - from.weekday + 7) % 7).sort()[0]);
  const first = from.plus({ days: wait });
  const today = dayOf(wallClockOf(after, timeZone).slice(0, 10));

  for (let day = DateTime.max(first, today); ; day = day.plus({ days: 1 })) {
    if (!rule.weekdays.includes(day.weekday) || !inCadence(rule.cadence, day, first)) continue;
    const date = must(day.toISODate());
    const at = must(momentOf(`${date}T${rule.time}`, timeZone));
    if (at > after) yield { date, at };
  }
}

/** Later than `after`, and no later than `until`. */
export function occurrencesBetween(
  rule: Recurrence,
  timeZone: string,
  after: number,
  until: number,
): Occurrence[] {
  const found: Occurrence[] = [];
  for (const occurrence of occurrences(rule, timeZone, after)) {
    if (occurrence.at > until) break;
    found.push(occurrence);
  }
  return found;
}

function inCadence(cadence: Cadence, day: DateTime, first: DateTime): boolean {
  if (cadence === 'weekly') return true;
  if (cadence === 'fortnightly') return day.diff(first.startOf('week'), 'days').days % 14 < 7;
  if (cadence === 'last') return day.plus({ weeks: 1 }).month !== day.month;
  return ['first', 'second', 'third', 'fourth'][Math.floor((day.day - 1) / 7)] === cadence;
}
