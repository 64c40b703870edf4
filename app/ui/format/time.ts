import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../engine/units';

const HALF_A_YEAR_DAYS = 182;

/** A running clock: `4:07`, `1:04:07`. It rounds up, so that it shows 0:00 only when time is out. */
export function formatClock(ms: number): string {
  const total = Math.max(0, Math.ceil(ms / SECOND_MS));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/** The two largest units: `45 s`, `10 min`, `1 h 30 min`, `2 d 4 h`. */
export function formatDuration(ms: number): string {
  const rounded = Math.max(0, Math.round(ms / SECOND_MS)) * SECOND_MS;
  const parts = [
    [Math.floor(rounded / DAY_MS), 'd'],
    [Math.floor((rounded % DAY_MS) / HOUR_MS), 'h'],
    [Math.floor((rounded % HOUR_MS) / MINUTE_MS), 'min'],
    [(rounded % MINUTE_MS) / SECOND_MS, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  if (first < 0) return '0 s';
  return parts
    .slice(first, first + 2)
    .filter(([amount]) => amount > 0)
    .map(([amount, unit]) => `${amount} ${unit}`)
    .join(' ');
}

/** A running clock, or days and hours when there are any. */
export function formatWait(ms: number): string {
  return ms < DAY_MS ? formatClock(ms) : formatDuration(ms - (ms % HOUR_MS));
}

export const TIME_STYLES = {
  time: { hour: 'numeric', minute: '2-digit' },
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  'day-of-month': { day: 'numeric' },
  month: { month: 'short' },
  day: { weekday: 'short', day: 'numeric', month: 'short' },
  'day-time': {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  },
  'weekday-time': { weekday: 'short', hour: 'numeric', minute: '2-digit' },
  'date-time': { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' },
  full: { day: 'numeric', month: 'short', year: 'numeric', hour: 'numeric', minute: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof TIME_STYLES;

/** In the device's own time zone and manner, unless a zone is given. */
export function formatMoment(at: number, style: TimeStyle, timeZone?: string): string {
  return new Date(at).toLocaleString(timeZone ? 'en-GB' : undefined, {
    ...TIME_STYLES[style],
    timeZone,
  });
}

/** By the device's calendar. */
export function daysBetween(from: number, to: number): number {
  const midnight = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);
  // A day on which the clocks change is an hour longer or shorter.
  return Math.round((midnight(to) - midnight(from)) / DAY_MS);
}

/** As briefly as is clear from `now`: `Today 20:00`, `Sun 20:00`, `3 Jan, 20:00`. */
export function formatNear(at: number, now: number): string {
  const days = daysBetween(now, at);
  if (days === 0) return `Today ${formatMoment(at, 'time')}`;
  if (days > 0 && days < 7) return formatMoment(at, 'weekday-time');
  return formatMoment(at, Math.abs(days) < HALF_A_YEAR_DAYS ? 'date-time' : 'date');
}
