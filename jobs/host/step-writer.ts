import { storeSteps, type Steps } from '../../db/play/steps';
import type { Database } from '../../db/pool';

interface Waiting {
  steps: Steps;
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

/**
 * One group commit for the ordinary actions of all this process's tournaments. Without it, hundreds
 * of one-table events would each pay a transaction for each action.
 */
export class StepWriter {
  private waiting: Waiting[] = [];
  private writing = false;

  constructor(private readonly db: Database) {}

  /** False if they are known not to be stored: the host's own transaction then finds out why. */
  store(steps: Steps): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ steps, resolve, reject });
      if (!this.writing) void this.writeWhileWaiting();
    });
  }

  private async writeWhileWaiting(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      await new Promise(setImmediate);
      const group = this.waiting;
      this.waiting = [];
      try {
        const stored = await storeSteps(
          this.db.sql,
          group.map(({ steps }) => steps),
        );
        for (const { steps, resolve } of group) resolve(stored.has(steps.tournamentId));
      } catch (error) {
        for (const { resolve, reject } of group) {
          if (wasRolledBack(error)) resolve(false);
          else reject(error);
        }
      }
    }
    this.writing = false;
  }
}

/** Postgres refused the statement and went on, as it does not when a connection is cut. */
function wasRolledBack(error: unknown): boolean {
  return error instanceof Error && 'severity' in error && error.severity === 'ERROR';
}
