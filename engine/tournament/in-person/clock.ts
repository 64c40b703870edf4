import { HOUR_MS, SECOND_MS } from '../../units';
import { advanceBlinds, showLevel } from '../clock/blinds';
import { advance } from '../clock/time';
import { tellMilestone, type Tournament } from '../tournament';
import { nightOf } from './acts';

/** After longer than this, the players have probably gone by another clock, or gone home. */
export const LONGEST_CATCH_UP_MS = HOUR_MS;

/** Less than this is a change of host that nobody has noticed. */
const NOTICED_MS = 10 * SECOND_MS;

/** Level 1 is on the clock, which waits for the director. */
export function holdClock(t: Tournament): void {
  const { progress } = t;
  nightOf(t).started = false;
  progress.pause = { reason: 'starting', waitedMs: 0 };
  progress.break = null;
  progress.levelClock = 0;
  // With no late registration, the door is still open until the clock runs.
  progress.lateRegistrationEndsAt = Math.max(1, t.rules.lateRegistrationMs);
  if (progress.sale) progress.sale.phase = 'rebuys';
  showLevel(t, 1);
}

/** Cards went on being dealt while the room was away, and the TV kept time, so the clock catches up. */
export function catchUp(t: Tournament, downtimeMs: number): void {
  const { progress } = t;
  if (progress.pause || progress.outcome) return;
  const ranOn = downtimeMs <= LONGEST_CATCH_UP_MS;
  if (downtimeMs >= NOTICED_MS) tellMilestone(t, { type: 'outage', durationMs: downtimeMs, ranOn });
  if (!ranOn) {
    progress.pause = { reason: 'admin', waitedMs: 0 };
    return;
  }
  for (let leftMs = downtimeMs; leftMs > 0; leftMs -= SECOND_MS) {
    advance(t, Math.min(leftMs, SECOND_MS));
    // The date matters only to hourly breaks and later stages, and this format has neither.
    advanceBlinds(t, 0);
  }
}
