import cron from 'node-cron';
import { SECOND_MS } from '../../engine/units';

/** How late node-cron may be before the monotonic timer ticks in its place. */
const LATE_MS = 100;

/**
 * Calls `tick` every so many seconds, whatever becomes of the date and time. Returns the function
 * that stops it.
 *
 * node-cron waits for a time of day. Given a repeating pattern, it stands still for as long as the
 * clock is set back, and walks through every missed second when it is set forward. Even in UTC it
 * misreads the local hour that is repeated in autumn. So it is given one tick at a time, with a
 * monotonic timer behind it.
 */
export function every(seconds: number, tick: () => void): () => void {
  const periodMs = seconds * SECOND_MS;
  let cancel = scheduleNext();

  function scheduleNext(): () => void {
    const now = Date.now();
    const waitMs = periodMs - (now % periodMs);
    const options = { timezone: 'UTC', suppressMissedWarning: true };
    const task = cron.schedule(patternFor(new Date(now + waitMs)), onDue, options);
    const timer = setTimeout(onDue, waitMs + LATE_MS);
    return () => {
      void task.destroy();
      clearTimeout(timer);
    };
  }

  function onDue(): void {
    cancel();
    cancel = scheduleNext();
    tick();
  }

  return () => cancel();
}

/** It comes round again only after a year, so a step forward leaves node-cron little to walk. */
function patternFor(at: Date): string {
  const time = `${at.getUTCSeconds()} ${at.getUTCMinutes()} ${at.getUTCHours()}`;
  return `${time} ${at.getUTCDate()} ${at.getUTCMonth() + 1} *`;
}
