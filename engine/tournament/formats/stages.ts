/** What the formats of several stages share. */

import type { StageName } from '../../event/format';
import type { Entry } from '../entry';
import type { MoveReason } from '../feed';
import { playersLeft } from '../results/field';
import { tellMilestone, type Tournament } from '../tournament';

/** The break takes the place of any other, and `advanceBlinds` holds it to the stage's start. */
export function waitForStage(t: Tournament, durationMs: number): void {
  t.progress.break = { durationMs, endsAt: t.progress.now + durationMs };
  t.journal.milestone = true;
}

/** Ends that break. The first hands wait a moment for the players, as at the start. */
export function openStage(t: Tournament, name: StageName): void {
  t.progress.break = null;
  t.progress.pause ??= { reason: 'starting', waitedMs: 0 };
  tellMilestone(t, { type: 'stage-started', ...name, players: playersLeft(t) });
}

/** For a player who goes on to a new draw. A stage may repeat the level of their last time bank. */
export function freshenUp(t: Tournament, { notes }: Entry, movedBecause: MoveReason | null): void {
  notes.timeBankMs = t.rules.timeBankMs;
  notes.movedBecause = movedBecause;
}
