import { LEASE_SECONDS } from '../../db/play/leases';
import { SECOND_MS } from '../../engine/units';

/** A longer gap between readings, or a longer commit, is a stall that no player is charged for. */
const STALL_MS = 1000;

/** Counts the time in which players could act: not while the process or the database stands still. */
export class PlayClock {
  private readAt = performance.now();
  private readAtWall = Date.now();
  private commitBeganAt: number | null = null;

  get commitAgeMs(): number {
    return this.commitBeganAt === null ? 0 : performance.now() - this.commitBeganAt;
  }

  /** Whole milliseconds of play since the last reading, unless the process has been asleep. */
  read(): number | { sleptMs: number } {
    const elapsedMs = Math.floor(performance.now() - this.readAt);
    // On some systems the monotonic clock does not count sleep, and only the date shows it.
    const wallMs = Date.now() - this.readAtWall;
    this.readAt += elapsedMs;
    this.readAtWall += wallMs;
    const gapMs = Math.max(elapsedMs, wallMs);
    if (gapMs > LEASE_SECONDS * SECOND_MS) return { sleptMs: gapMs };
    return this.commitAgeMs > STALL_MS ? 0 : Math.min(elapsedMs, STALL_MS);
  }

  async duringCommit(commit: () => Promise<void>): Promise<void> {
    this.commitBeganAt = performance.now();
    try {
      await commit();
    } finally {
      this.commitBeganAt = null;
    }
  }
}
