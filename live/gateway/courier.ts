export interface Outbox {
  /** The lanes in which it is waiting, as bits. Only the courier uses this. */
  lanes: number;
  flush: () => void;
}

/** A write takes about 15 µs at each end, so this leaves most of the time for play. */
const UNHURRIED_WRITES_PER_MS = 20;

/**
 * After this many writes the event loop takes a turn, so that under a heavy load some actions are
 * read and committed while others are still being told.
 */
const URGENT_WRITES_PER_TURN = 300;

/** Up to this many can all be told at once without anybody else noticing. */
export const FEW = 50;

/**
 * Decides when each socket is written to. A write costs far more than its bytes do, so all that a
 * socket is due goes out in one. And telling a crowd takes long enough to hold up every table, so
 * a crowd is told a few at a time, between the actions.
 */
export class Courier {
  private readonly urgent = new Lane(0b01);
  private readonly unhurried = new Lane(0b10);

  /** At the end of this turn of the event loop. */
  deliverNow(outbox: Outbox): void {
    if (this.urgent.isEmpty) this.serveUrgent();
    this.urgent.join(outbox);
  }

  deliverInTurn(outbox: Outbox): void {
    if (this.unhurried.isEmpty) this.serveUnhurried();
    this.unhurried.join(outbox);
  }

  private serveUrgent(): void {
    setImmediate(() => {
      this.urgent.flush(URGENT_WRITES_PER_TURN);
      if (!this.urgent.isEmpty) this.serveUrgent();
    });
  }

  /** In proportion to the time gone by, so that a busy event loop cannot starve the crowd. */
  private serveUnhurried(): void {
    const since = performance.now();
    setTimeout(() => {
      this.unhurried.flush(Math.max(1, performance.now() - since) * UNHURRIED_WRITES_PER_MS);
      if (!this.unhurried.isEmpty) this.serveUnhurried();
    }, 1);
  }
}

/** First come, first served, and each at most once. A `Set` would hash each of nine seats twice an action. */
class Lane {
  private readonly waiting: Outbox[] = [];

  constructor(private readonly bit: number) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  join(outbox: Outbox): void {
    if (outbox.lanes & this.bit) return;
    outbox.lanes |= this.bit;
    this.waiting.push(outbox);
  }

  flush(most: number): void {
    for (const outbox of this.waiting.splice(0, most)) {
      outbox.lanes &= ~this.bit;
      outbox.flush();
    }
  }
}
