interface Outbox {
  flush: () => void;
}

/** A write takes about 15 µs at each end, so this leaves most of the time for play. */
const UNHURRIED_WRITES_PER_MS = 20;

/** Up to this many can all be told at once without anybody else noticing. */
export const FEW = 50;

/**
 * Decides when each socket is written to. A write costs far more than its bytes do, so all that a
 * socket is due goes out in one. And telling a crowd takes long enough to hold up every table, so
 * a crowd is told a few at a time, between the actions.
 */
export class Courier {
  private urgent = new Set<Outbox>();
  private readonly unhurried = new Set<Outbox>();
  private lastRoundAt = 0;
  private nextRound: NodeJS.Timeout | undefined;

  /** At the end of this turn of the event loop. */
  deliverNow(outbox: Outbox): void {
    if (this.urgent.size === 0) setImmediate(() => this.flushUrgent());
    this.urgent.add(outbox);
  }

  deliverInTurn(outbox: Outbox): void {
    this.unhurried.add(outbox);
    if (!this.nextRound) this.scheduleRound();
  }

  private flushUrgent(): void {
    const { urgent } = this;
    this.urgent = new Set();
    for (const outbox of urgent) outbox.flush();
  }

  private scheduleRound(): void {
    this.lastRoundAt = performance.now();
    this.nextRound = setTimeout(() => this.flushUnhurried(), 1);
  }

  /** In proportion to the time gone by, so that a busy event loop cannot starve the crowd. */
  private flushUnhurried(): void {
    let writes = Math.max(1, performance.now() - this.lastRoundAt) * UNHURRIED_WRITES_PER_MS;
    for (const outbox of this.unhurried) {
      if (writes-- < 1) return this.scheduleRound();
      this.unhurried.delete(outbox);
      outbox.flush();
    }
    this.nextRound = undefined;
  }
}
