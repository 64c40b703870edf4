import { MINUTE_MS, SECOND_MS } from '../../units';
import type { PauseReason } from '../feed';
import { resumePlay } from '../hands/between-hands';
import type { Pause } from '../progress';
import { tellMilestone, type Tournament } from '../tournament';

/** The longest that play waits for people to reach their seats. */
const GRACE_MS = { starting: 15 * SECOND_MS, recovering: 30 * SECOND_MS };

/** A large field takes longer to let in, and gets another second for each this many players. */
const PLAYERS_PER_EXTRA_SECOND = 200;

/** While this many arrive this quickly, the rest are queueing for the server and are not absent. */
const WAVE = { players: 100, withinMs: 5 * SECOND_MS };

/** After more downtime than this, people will have walked away. */
const LONG_DOWNTIME_MS = 5 * MINUTE_MS;

/** Stops every clock, in mid-hand too. */
export function pause(t: Tournament, reason: PauseReason): void {
  t.progress.pause = { reason, waitedMs: 0 };
  tellMilestone(t, { type: 'paused', reason });
}

/** Until an admin resumes it, no job may touch it: the same step would only fail again. */
export function isPausedByError(t: Tournament): boolean {
  return t.progress.pause?.reason === 'error';
}

export function resume(t: Tournament): void {
  if (t.progress.pause?.reason === 'starting') t.journal.milestone = true;
  else tellMilestone(t, { type: 'resumed' });
  // An error may have paused an in-person event whose clock has yet to be started.
  const held = t.progress.inPerson?.started === false;
  t.progress.pause = held ? { reason: 'starting', waitedMs: 0 } : null;
  resumePlay(t);
}

/** Holds play while people find their way back, unless it was held for a better reason already. */
export function pauseAfterDowntime(t: Tournament, downtimeMs: number): void {
  const reason = t.progress.pause?.reason ?? 'recovering';
  if (t.progress.outcome || (reason !== 'starting' && reason !== 'recovering')) return;
  // Between flights nobody is at a table to be waited for.
  if (t.tables.open.size === 0) return;
  if (downtimeMs > LONG_DOWNTIME_MS) pause(t, 'downtime');
  else if (!t.progress.pause) pause(t, 'recovering');
  else t.progress.pause = { reason, waitedMs: 0 };
}

/** Ends a pause that was only waiting for the players. */
export function resumeIfReady(t: Tournament): void {
  const held = t.progress.pause;
  if (!held || t.format.directed || held.reason === 'admin' || held.reason === 'error') return;

  const awaited = t.entries.filter(
    ({ status, bot, notes }) => status === 'playing' && !bot && !notes.sittingOut,
  );
  const back = awaited.filter((entry) => t.connected.has(entry.playerId)).length;
  if (back === awaited.length) resume(t);
  else if (held.reason !== 'downtime') {
    const extraMs = Math.floor(awaited.length / PLAYERS_PER_EXTRA_SECOND) * SECOND_MS;
    const arriving = noteArrivals(held, back);
    if (held.waitedMs >= GRACE_MS[held.reason] + extraMs && !arriving) resume(t);
  } else if (back > awaited.length / 2) {
    // Most are back, and the rest get the usual grace.
    t.progress.pause = { reason: 'recovering', waitedMs: 0 };
    t.journal.milestone = true;
  }
}

/** Says whether they are still pouring in. Leaving and coming back makes no new wave. */
function noteArrivals(held: Pause, seated: number): boolean {
  if (seated >= (held.wave?.seated ?? 0) + WAVE.players)
    held.wave = { seated, atMs: held.waitedMs };
  return held.wave !== undefined && held.waitedMs - held.wave.atMs < WAVE.withinMs;
}
