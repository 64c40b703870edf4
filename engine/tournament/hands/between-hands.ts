/** What happens when a table comes free, and the two jobs' steps that share it. */
import { watchEnvelopes } from '../bounties/envelopes';
import { watchTalks } from '../deals/talks';
import type { Entrant } from '../entry';
import { watchBubble } from '../results/bubble';
import { settleBustOuts } from '../results/bust-outs';
import { finish } from '../results/ending';
import { isDownToWinners, isFinalTableDue, isLateEntryOpen, isMidRound } from '../results/field';
import { formFinalTable } from '../tables/final-table';
import { seatLateEntries } from '../tables/late-entries';
import { tellMilestone, type Tournament } from '../tournament';
import { dealHand } from './dealing';

/** Runs after every hand, and after a player is taken out of play between hands. */
export function afterHand(t: Tournament): void {
  watchEnvelopes(t);
  if (isMidRound(t)) return;
  settleBustOuts(t);
  if (isLateEntryOpen(t) && t.format.isTooLateToEnter(t)) {
    t.progress.registration = 'closing';
  }
  if (finishIfDecided(t)) return;
  // Hands still running at other tables become hand-for-hand's first round, and moves wait for it.
  watchBubble(t);
  if (isMidRound(t)) return;
  formFinalTable(t);
  t.format.arrangeTables(t);
  resumePlay(t);
}

export function finishIfDecided(t: Tournament): boolean {
  if (t.format.directed) return false;
  if (t.progress.registration !== 'closed' || isMidRound(t) || !isDownToWinners(t)) return false;
  finish(t);
  return true;
}

/** The step of `balance-tables`: seats late entries, moves players and breaks tables. */
export function balanceTables(t: Tournament, lateEntries: readonly Entrant[] = []): void {
  if (t.progress.outcome) return;
  seatLateEntries(t, lateEntries);
  watchBubble(t);
  if (isMidRound(t)) return;
  t.format.arrangeTables(t);
  resumePlay(t);
}

/** The step of `consolidate-final-table`, for when it falls due with no hand about to end. */
export function consolidateFinalTable(t: Tournament): void {
  if (t.progress.outcome || t.format.directed || !isFinalTableDue(t)) return;
  formFinalTable(t);
  resumePlay(t);
}

/** Begins a break that is due, or else deals at every table that may. */
export function resumePlay(t: Tournament): void {
  if (t.progress.outcome) return;
  watchBubble(t);
  watchEnvelopes(t);
  watchTalks(t);
  if (t.progress.break) return beginBreak(t);
  if (!mayDeal(t)) return;
  for (let table; (table = t.tables.readyToDeal());) dealHand(t, table);
}

function beginBreak(t: Tournament): void {
  const due = t.progress.break;
  if (due?.endsAt !== null || t.tables.handsRunning > 0) return;
  due.endsAt = t.progress.now + due.durationMs;
  tellMilestone(t, { type: 'break-started', durationMs: due.durationMs });
}

function mayDeal(t: Tournament): boolean {
  if (t.format.directed || t.progress.chop.talks) return false;
  const { pause, registration } = t.progress;
  if (pause || registration === 'closing' || t.format.isPlayedOut(t)) return false;
  return !isMidRound(t) && !isFinalTableDue(t) && !isDownToWinners(t);
}
