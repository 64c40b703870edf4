import { uptime } from 'node:os';
import { LEASE_SECONDS } from '../../db/play/leases';
import { SECOND_MS } from '../../engine/units';
import { HEARTBEAT_MS } from '../../live/protocol';
import type { Room } from '../room';

/** A longer gap between readings, or a longer commit, is a stall that no player is charged for. */
const STALL_MS = 1000;

/** After an outage of the bus, the time that clients take to catch up and send again. */
const CATCH_UP_MS = 2000;

const SLEEP_MS = LEASE_SECONDS * SECOND_MS;

/** Within this, the gateway has noticed the sockets that died while the machine slept. */
const ROLL_CALL_MS = 3 * HEARTBEAT_MS;

/** Counts the time in which players could act: not while the process, database or bus is stalled. */
export class PlayClock {
  private readAt = performance.now();
  private readAtWall = Date.now();
  private suspendedMs = readSuspendedMs();
  /** A leap of the date, which is either a clock being set or a sleep that nothing else shows. */
  private leap: { ms: number; at: number; present: number } | null = null;
  private commitBeganAt: number | null = null;
  private heldUntil = -Infinity;

  /** A `steady` clock counts stalls too, since they hold nobody up at a real table. */
  constructor(
    private readonly room: Pick<Room, 'meters' | 'reach'> = {},
    private readonly steady = false,
  ) {}

  get commitAgeMs(): number {
    return this.commitBeganAt === null ? 0 : performance.now() - this.commitBeganAt;
  }

  /**
   * Whole milliseconds of play since the last reading, unless the process has been asleep.
   * `present` is the number of players who are connected.
   */
  read(present: number): number | { sleptMs: number } {
    const elapsedMs = Math.floor(performance.now() - this.readAt);
    this.readAt += elapsedMs;
    const sleptMs = Math.max(elapsedMs, this.hiddenSleepMs(present));
    if (sleptMs > SLEEP_MS) return { sleptMs };
    if (this.steady) return elapsedMs;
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

  /**
   * The monotonic clock may not count sleep, and the date alone proves nothing. The system's uptime
   * settles it, save in a virtual machine whose host slept: there the players are found to be gone.
   */
  private hiddenSleepMs(present: number): number {
    const leapMs = Date.now() - this.readAtWall;
    this.readAtWall += leapMs;
    if (leapMs > SLEEP_MS) {
      const before = this.suspendedMs;
      this.suspendedMs = readSuspendedMs();
      this.leap = { ms: leapMs, at: this.readAt, present };
      return this.suspendedMs - before;
    }
    if (!this.leap || this.readAt > this.leap.at + ROLL_CALL_MS) return 0;
    return present < this.leap.present / 2 ? this.leap.ms : 0;
  }
}

/** Grows by the length of each sleep that the monotonic clock leaves out. */
function readSuspendedMs(): number {
  return uptime() * SECOND_MS - performance.now();
}
