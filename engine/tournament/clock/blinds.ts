import { gameNews } from '../../event/rotation';
import { must } from '../../invariant';
import { breakAfterMs, durationMs, levelAt } from '../../structures/structure';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../units';
import { resumePlay } from '../hands/between-hands';
import { advanceSale, endAddOn } from '../rebuys/period';
import { isLateRegistrationOver } from '../registration';
import { isLateEntryOpen } from '../results/field';
import { tellMilestone, type NextStage, type Tournament } from '../tournament';
import { resumeIfReady } from './pause';

const HOURLY_BREAK_MS = 5 * MINUTE_MS;
const BREAK_DRIFT_MS = 2 * SECOND_MS;

/** An hourly break this far off means that the clock was set back, by more than a break is worth. */
const CLOCK_SET_BACK_MS = 1.5 * HOUR_MS;

/**
 * The step of `advance-blinds`: ends the wait for players, a break, a level or rebuys, and marks
 * late registration as closing when its time is up. `wallMs` is the date and time, for hourly breaks.
 */
export function advanceBlinds(t: Tournament, wallMs: number): void {
  const { progress } = t;
  if (hasOutcome(t)) return;
  if (isLateEntryOpen(t) && isLateRegistrationOver(t)) {
    progress.registration = 'closing';
  }
  resumeIfReady(t);
  if (progress.pause) return;

  t.format.tick(t, wallMs);
  if (hasOutcome(t)) return;
  const next = t.format.nextStage(t);
  if (next?.waiting) keepToStart(t, next, wallMs);
  if (progress.now >= (progress.break?.endsAt ?? Infinity)) {
    if (next?.waiting) t.format.beginNextStage(t, wallMs);
    else endBreak(t);
  }
  if (hasOutcome(t)) return;
  while (isNewLevelDue(t)) {
    callBreak(t, breakAfterMs(t.rules.structure, progress.level));
    setLevel(t, progress.level + 1);
    progress.levelEndsAt += durationMs(t.level);
  }
  callHourlyBreak(t, wallMs);
  advanceSale(t);
  resumePlay(t);
}

function hasOutcome(t: Tournament): boolean {
  return t.progress.outcome !== null;
}

function isNewLevelDue(t: Tournament): boolean {
  const { break: due, level, levelClock, levelEndsAt } = t.progress;
  return !due && levelClock >= levelEndsAt && level < t.format.lastLevel(t);
}

/** A break runs in play time, which downtime stops, so one that must end at a date is reset. */
function keepToStart(t: Tournament, { startsAt }: NextStage, wallMs: number): void {
  if (startsAt === null) return;
  const due = must(t.progress.break);
  const [leftMs, wantedMs] = [must(due.endsAt) - t.progress.now, Math.max(0, startsAt - wallMs)];
  if (leftMs > 0 === wantedMs > 0 && Math.abs(leftMs - wantedMs) <= BREAK_DRIFT_MS) return;
  if (leftMs <= 0 && wantedMs === 0) return;
  due.durationMs = Math.max(wantedMs, due.durationMs + wantedMs - leftMs);
  due.endsAt = t.progress.now + wantedMs;
  t.journal.milestone = true;
}

/** The level runs its full length from now. */
export function beginLevel(t: Tournament, number: number): void {
  setLevel(t, number);
  t.progress.levelEndsAt = t.progress.levelClock + durationMs(t.level);
}

/** Puts a level on the clock, unannounced, for a stage that has yet to begin. */
export function showLevel(t: Tournament, number: number): void {
  loadLevel(t, number);
  t.progress.levelEndsAt = t.progress.levelClock + durationMs(t.level);
}

function loadLevel(t: Tournament, number: number): void {
  const { progress } = t;
  progress.level = number;
  progress.levelChips = progress.chipsIssued - progress.chipsRemoved;
  t.level = levelAt(t.rules.structure, number, progress.levelChips);
}

/** A new level applies from each table's next hand. */
export function setLevel(t: Tournament, number: number): void {
  loadLevel(t, number);
  const { level, small, big, ante } = t.level;
  tellMilestone(t, { type: 'level', level, small, big, ante, ...gameNews(t.rules, level) });
}

/** Gives the break this much more time, also one that has yet to begin. 0 ends it. */
export function setBreak(t: Tournament, remainingMs: number): void {
  const due = must(t.progress.break);
  const { round } = t.progress;
  // The break before a round now ends by its length, and the round begins on the next tick.
  if (round?.waiting) round.nextStartsAt = null;
  else if (remainingMs === 0) {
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
