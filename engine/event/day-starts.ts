/** Apart from `flights.ts`, which would bring luxon to every page that names a flight. */

import { momentOf, wallClockOf } from '../club-time';
import { must } from '../invariant';
import { DAY_MS } from '../units';
import type { LaterStart } from './flights';

/** The moment of each day's start, the first flight's included. */
export function dayStarts(first: number, later: readonly LaterStart[], timeZone: string): number[] {
  const date = Date.parse(wallClockOf(first, timeZone).slice(0, 10));
  const moments = later.map(({ day, time }) => {
    const laterDate = new Date(date + day * DAY_MS).toISOString().slice(0, 10);
    return must(momentOf(`${laterDate}T${time}`, timeZone), 'a later start is a time');
  });
  return [first, ...moments];
}
