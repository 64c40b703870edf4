import { gameNews } from '../../event/rotation';
import { must } from '../../invariant';
import { breakAfterMs, durationMs, levelAt } from '../../structures/structure';
import { HOUR_MS, MINUTE_MS } from '../../units';
import { resumePlay } from '../hands/between-hands';
import { advanceSale, endAddOn } from '../rebuys/period';
import { isLateRegistrationOver } from '../registration';
import { chipsInPlay, tellMilestone, type Tournament } from '../tournament';
import { resumeIfReady } from './pause';

const HOURLY_BREAK_MS = 5 * MINUTE_MS;

/** An hourly break this far off means that the clock was set back, by more than a break is worth. */
const CLOCK_SET_BACK_MS = 1.5 * HOUR_MS;

/**
 * The step of `advance-blinds`: ends the wait for players, a break, a level or rebuys, and marks
 * late registration as closing when its time is up. `wallMs` is the date and time, for hourly breaks.
 */
export function advanceBlinds(t: Tournament, wallMs: number): void {
  const { progress } = t;
  if (progress.outcome) return;
  if (progress.registration === 'open' && isLateRegistrationOver(t)) {
    progress.registration = 'closing';
  }
  resumeIfReady(t);
  if (progress.pause) return;

  if (progress.now >= (progress.break?.endsAt ?? Infinity)) endBreak(t);
  while (!progress.break && progress.levelClock >= progress.levelEndsAt) {
    callBreak(t, breakAfterMs(t.rules.structure, progress.level));
    setLevel(t, progress.level + 1);
    progress.levelEndsAt += durationMs(t.level);
  }
  callHourlyBreak(t, wallMs);
  advanceSale(t);
  resumePlay(t);
}

/** A new level applies from each table's next hand. */
export function setLevel(t: Tournament, number: number): void {
  t.progress.level = number;
  t.progress.levelChips = chipsInPlay(t.progress);
  t.level = levelAt(t.rules.structure, number, t.progress.levelChips);
  const { level, small, big, ante } = t.level;
  tellMilestone(t, { type: 'level', level, small, big, ante, ...gameNews(t.rules, level) });
}

/** Gives the break this much more time, also one that has yet to begin. 0 ends it. */
export function setBreak(t: Tournament, remainingMs: number): void {
  const due = must(t.progress.break);
  if (remainingMs === 0) {
    endBreak(t);
    return resumePlay(t);
  }
  const takenMs = due.endsAt === null ? 0 : due.durationMs - (due.endsAt - t.progress.now);
  due.durationMs = takenMs + remainingMs;
  if (due.endsAt !== null) due.endsAt = t.progress.now + remainingMs;
}

function endBreak(t: Tournament): void {
  t.progress.break = null;
  tellMilestone(t, { type: 'break-ended' });
  endAddOn(t);
}

export function nextHourlyBreakAt(minute: number | null, wallMs: number): number | null {
  if (minute === null) return null;
  const offset = minute * MINUTE_MS;
  return (Math.floor((wallMs - offset) / HOUR_MS) + 1) * HOUR_MS + offset;
}

function callHourlyBreak(t: Tournament, wallMs: number): void {
  const dueAt = t.progress.nextHourlyBreakAt;
  if (dueAt === null || (wallMs < dueAt && dueAt - wallMs < CLOCK_SET_BACK_MS)) return;
  t.progress.nextHourlyBreakAt = nextHourlyBreakAt(t.rules.hourlyBreakMinute, wallMs);
  t.journal.milestone = true;
  // One that passed during a pause, or falls in another break, has been had.
  const isNow = wallMs >= dueAt && wallMs < dueAt + HOURLY_BREAK_MS;
  if (isNow && !t.progress.break) callBreak(t, HOURLY_BREAK_MS);
}

/** No new hand is dealt, and the break itself begins when the last one has ended. */
function callBreak(t: Tournament, ms: number): void {
  if (ms > 0) t.progress.break = { durationMs: ms, endsAt: null };
}
