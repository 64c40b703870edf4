import { holdsOnlySteps } from '../../engine/tournament/journal';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { insertDebts } from '../credits/debts';
import { writeStageReminder } from '../messages/from-play';
import { writeDeal } from './deals';
import type { Lease } from './leases';
import { routineOf, writeRoutines, type Routine } from './routine';
import type { Changes, Write } from './rows';
import { stepsOf, storeSteps, type Steps } from './steps';
import { writeStatus } from './write-event';
import { writeKnockouts } from './write-knockouts';
import { writePurchases } from './write-purchases';
import { writeRounds } from './write-rounds';
import { writeVoidHands } from './write-void-hands';

/** A copy of what changed and nothing else. The less it holds, the more cheaply it can be stored. */
export type Commit =
  | ({ kind: 'steps' } & Steps)
  | { kind: 'routine'; lease: Lease; routine: Routine }
  | { kind: 'special'; lease: Lease; writes: Write[] };

/** Null when there is nothing to store. With `clocks`, they are stored even if only they moved. */
export function commitOf(changes: Changes, lease: Lease, clocks: boolean): Commit | null {
  if (holdsOnlySteps(changes.journal) && !hasEnded(changes.t)) {
    const steps = stepsOf(changes, lease, clocks);
    return steps && { kind: 'steps', ...steps };
  }
  const routine = routineOf(changes);
  const [first, last] = specialWrites(changes);
  if (first.length + last.length === 0) return { kind: 'routine', lease, routine };
  return { kind: 'special', lease, writes: [...first, ...writeRoutines([routine]), ...last] };
}

/** Its statements, in order, for a transaction that holds its lease. */
export function writesOf(commit: Commit): Write[] {
  switch (commit.kind) {
    case 'steps':
      return [(tx) => storeSteps(tx, [commit], 'alone')];
    case 'routine':
      return writeRoutines([commit.routine]);
    case 'special':
      return commit.writes;
  }
}

/** For a tournament that has only just started, and so has no host yet. */
export function writeStart(changes: Changes): Write[] {
  const [first, last] = specialWrites(changes);
  return [...first, ...writeRoutines([routineOf(changes)]), ...last];
}

function specialWrites(changes: Changes): [beforeRoutine: Write[], after: Write[]] {
  return [
    // First, so that the tournament's row is always locked before any other.
    writeStatus(changes),
    [
      ...writeKnockouts(changes),
      ...writeRounds(changes),
      ...writeStageReminder(changes),
      ...writePurchases(changes),
      ...writeDeal(changes),
      ...writeVoidHands(changes),
      ...insertDebts(changes.tournamentId, changes.journal.debts),
    ],
  ];
}
