/** What a new schedule means for the events that a template has made under its old one. */
import { DAY_MS } from '../units';
import { occurrencesBetween, type Cadence, type Occurrence, type Recurrence } from './recurrence';

export interface MadeEvent {
  id: string;
  name: string;
  /** The occurrence that it stands for, whenever it starts. */
  date: string;
  startsAt: number;
  state: 'coming' | 'cancelled' | 'played';
}

/** An event, and the occurrence in the new schedule that would be the same game. */
export interface Clash extends MadeEvent {
  to: Occurrence;
}

const LONGEST_PERIOD_MS = 32 * DAY_MS;

export function findClashes(
  made: MadeEvent[],
  { before, after }: Record<'before' | 'after', Recurrence>,
  timeZone: string,
  now: number,
): Clash[] {
  const days = made.map(({ date }) => Date.parse(date));
  const [from, until] = [
    Math.min(...days) - LONGEST_PERIOD_MS,
    Math.max(...days) + LONGEST_PERIOD_MS,
  ];
  const within = (rule: Recurrence): Occurrence[] =>
    made.length === 0 ? [] : occurrencesBetween(rule, timeZone, from, until);
  const [old, next] = [within(before), within(after)];
  const scheduled = made.filter((event) => old.some(({ date }) => date === event.date));
  const on = (list: Occurrence[], date: string) => list.find((each) => each.date === date);

  const clashes = scheduled.flatMap((event) => {
    const to = on(next, event.date);
    const moves =
      to && event.state === 'coming' && ![on(old, event.date)?.at, event.startsAt].includes(to.at);
    return moves && to.at > now ? { ...event, to } : [];
  });
  // An event whose day has gone from the schedule is the same game as the nearest new day.
  const newDays = next.filter(
    ({ date }) => !on(old, date) && !made.some((event) => event.date === date),
  );
  const pairs = scheduled
    .filter(({ date }) => !on(next, date))
    .flatMap((event) => newDays.map((to) => ({ ...event, to })))
    .filter((pair) => pair.to.at > now && daysApart(pair) <= halfPeriodDays(after.cadence))
    .sort((a, b) => daysApart(a) - daysApart(b));
  for (const pair of pairs) {
    if (clashes.every(({ id, to }) => id !== pair.id && to !== pair.to)) clashes.push(pair);
  }
  return clashes.sort((a, b) => a.to.at - b.to.at);
}

function daysApart({ date, to }: Clash): number {
  return Math.abs(Date.parse(date) - Date.parse(to.date)) / DAY_MS;
}

function halfPeriodDays(cadence: Cadence): number {
  return cadence === 'weekly' ? 3 : cadence === 'fortnightly' ? 7 : 17;
}
