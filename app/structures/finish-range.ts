import type { Forecast } from '../../engine/structures/forecast';
import { MINUTE_MS } from '../../engine/units';
import { formatDuration } from '../ui/format/time';

/** An estimate is not worth its seconds. */
export function roughMinutes(minutes: number): string {
  return formatDuration(Math.max(1, Math.round(minutes)) * MINUTE_MS);
}

export function finishRange({ earliestMinutes, latestMinutes }: Forecast): string {
  if (earliestMinutes < 1) return `Within ${roughMinutes(latestMinutes)}`;
  return `${roughMinutes(earliestMinutes)} to ${roughMinutes(latestMinutes)}`;
}
