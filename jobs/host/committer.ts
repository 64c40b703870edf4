import { writesOf, type Commit } from '../../db/play/commit';
import { holdLease } from '../../db/play/leases';
import { storeRoutines } from '../../db/play/routine';
import { runWrites, type Write } from '../../db/play/rows';
import { storeSteps } from '../../db/play/steps';
import type { Database } from '../../db/pool';
import { GroupCommit } from './group-commit';

/**
 * Stores the commits of all this process's tournaments, together where it can. Hundreds of
 * one-table events would otherwise each pay a transaction for each action.
 */
export class Committer {
  private readonly steps = new GroupCommit<Commit & { kind: 'steps' }>(async (commits) => {
    const stored = await storeSteps(this.db.sql, commits, 'shared');
    return ({ lease }) => stored.has(lease.tournamentId);
  });

  private readonly routines = new GroupCommit<Commit & { kind: 'routine' }>(async (commits) => {
    await storeRoutines(this.db, commits);
    return () => true;
  });

  private turn: Promise<void> | null = null;

  constructor(private readonly db: Database) {}

  /** Resolves at the end of this turn of the event loop. One promise serves every host, so that their commits arrive together. */
  endOfTurn(): Promise<void> {
    return (this.turn ??= new Promise((resolve) => {
      setImmediate(() => {
        this.turn = null;
        resolve();
      });
    }));
  }

  /** What a group did not store is tried alone, so that a fault stays with its own tournament. */
  async store(commit: Commit): Promise<void> {
    if (commit.kind === 'steps' && (await this.steps.store(commit))) return;
    if (commit.kind === 'routine' && (await this.routines.store(commit))) return;
    const fence: Write = (tx) => holdLease(tx, commit.lease);
    await this.db.transaction((tx) => runWrites(tx, [fence, ...writesOf(commit)]));
  }
}
