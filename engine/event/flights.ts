/** The days of an event with flights: each flight in turn, and then the final day. */

import { must } from '../invariant';
import type { StageName } from './format';

export const MAX_FLIGHTS = 8;
export const MAX_DAYS_LATER = 60;

/** When a day starts, on the club's clocks, counted from the date of the first flight. */
export interface LaterStart {
  day: number;
  time: string;
}

export const DAY_STATES = ['coming', 'late-entry', 'running', 'over', 'cancelled'] as const;

export interface Day {
  /** Milliseconds since 1970. */
  startsAt: number;
  state: (typeof DAY_STATES)[number];
  /** Those that have had a seat in a flight. For the final day, the qualifiers so far. */
  entries: number;
  /** How many of a flight's entries have gone out in it. */
  out: number;
}

export function comingDays(startsAt: readonly number[]): Day[] {
  return startsAt.map((at) => ({ startsAt: at, state: 'coming', entries: 0, out: 0 }));
}

export function flightsOf(days: readonly Day[]): Day[] {
  return days.slice(0, -1);
}

export function takesEntries({ state }: Day): boolean {
  return state === 'coming' || state === 'late-entry';
}

/** The number of the first flight that can be entered, or null. */
export function firstOpenFlight(days: readonly Day[]): number | null {
  return flightsOf(days).findIndex(takesEntries) + 1 || null;
}

/** The number of the first flight that has yet to start, or null. */
export function firstComingFlight(days: readonly Day[] | null): number | null {
  return flightsOf(days ?? []).findIndex(({ state }) => state === 'coming') + 1 || null;
}

/** Null while a flight has yet to end. */
export function qualifiersOf(days: readonly Day[]): number | null {
  const known = flightsOf(days).every(({ state }) => state === 'over' || state === 'cancelled');
  return known ? must(days.at(-1)).entries : null;
}

export function isBeforeFinalDay(days: readonly Day[] | null | undefined): boolean {
  return days?.at(-1)?.state === 'coming';
}

/** When a seat in this flight must have been won by. With no flight named, any of them will do. */
export function flightStart(days: readonly Day[], flight: number | null): number {
  const flights = flightsOf(days);
  return must(flights[(flight ?? 0) - 1] ?? flights.at(-1)).startsAt;
}

export function nameOfDay(days: readonly Day[], index: number): StageName {
  return index === days.length - 1
    ? { stage: 'final-day', number: 0 }
    : { stage: 'flight', number: index + 1 };
}

/** The day that is being played, or else the next. Null when there is neither. */
export function presentDay(days: readonly Day[]): (Day & StageName) | null {
  const index = days.findIndex(({ state }) => state !== 'over' && state !== 'cancelled');
  return index < 0 ? null : { ...must(days[index]), ...nameOfDay(days, index) };
}
