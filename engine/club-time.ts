import { DateTime } from 'luxon';

const WALL_CLOCK = "yyyy-MM-dd'T'HH:mm";

/**
 * The moment of a time such as `2027-03-05T19:30` on the club's clocks, or null if it is no date.
 * One that the clocks show twice is the first; one that they skip comes that much later.
 */
export function momentOf(wallClock: string, timeZone: string): number | null {
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?$/.test(wallClock)) return null;
  const time = DateTime.fromISO(wallClock, { zone: timeZone });
  return time.isValid ? Math.min(...time.getPossibleOffsets().map((one) => one.toMillis())) : null;
}

/** To the minute, as a `datetime-local` field writes it. */
export function wallClockOf(at: number, timeZone: string): string {
  return DateTime.fromMillis(at, { zone: timeZone }).toFormat(WALL_CLOCK, { locale: 'en' });
}

/** The next time after `after` that has the weekday and the time of day of `at`. */
export function sameTimeOfWeek(at: number, after: number, timeZone: string): number {
  const time = DateTime.fromMillis(at, { zone: timeZone });
  let weeks = Math.max(1, Math.floor(DateTime.fromMillis(after).diff(time, 'weeks').weeks));
  while (time.plus({ weeks }).toMillis() <= after) weeks++;
  return time.plus({ weeks }).toMillis();
}
