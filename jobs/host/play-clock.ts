import { LEASE_SECONDS } from '../../db/play/leases';
import { SECOND_MS } from '../../engine/units';
import type { Room } from '../room';

/** A longer gap between readings, or a longer commit, is a stall that no player is charged for. */
const STALL_MS = 1000;

/** After an outage of the bus, the time that clients take to catch up and send again. */
const CATCH_UP_MS = 2000;

/** Counts the time in which players could act: not while the process, database or bus is stalled. */
export class PlayClock {
  private readAt = performance.now();
  private readAtWall = Date.now();
  private commitBeganAt: number | null = null;
  private heldUntil = -Infinity;

  constructor(private readonly room: Pick<Room, 'meters' | 'reach'> = {}) {}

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
    if (this.room.reach?.isLost) this.heldUntil = this.readAt + CATCH_UP_MS;
    if (this.readAt < this.heldUntil) return 0;
    return this.commitAgeMs > STALL_MS ? 0 : Math.min(elapsedMs, STALL_MS);
  }

  async duringCommit(commit: () => Promise<void>): Promise<void> {
    this.commitBeganAt = performance.now();
    try {
      await commit();
    } finally {
      this.room.meters?.commit(this.commitAgeMs);
      this.commitBeganAt = null;
    }
  }
}
