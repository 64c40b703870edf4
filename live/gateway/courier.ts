export interface Outbox {
  /** The lanes in which it is waiting, as bits. Only the courier uses this. */
  lanes: number;
  flush: () => void;
}

/**
 * `now` is for answers, and for a player whose clock is running. `soon` is for the rest of a table,
 * and is no later unless the process is overloaded. `in-turn` is for one of a crowd.
 */
export type Urgency = 'now' | 'soon' | 'in-turn';

/**
 * After this many writes the event loop takes a turn, so that under a heavy load some actions are
 * read and committed while others are still being told.
 */
const NOW_WRITES_PER_TURN = 300;

/** A few tables are told whole in one turn. */
const SOON_WRITES_PER_TURN = 50;

/** However overloaded the process is, no seat waits longer. */
const SOON_MS = 1000;

/** A write takes about 15 µs at each end, so this leaves most of the time for play. */
const IN_TURN_WRITES_PER_MS = 20;

/** Up to this many can all be told at once without anybody else noticing. */
export const FEW = 50;

/**
 * Decides when each socket is written to. A write costs far more than its bytes do, so all that a
 * socket is due goes out in one, and a socket that has to wait is cheaper to serve. Telling a crowd
 * takes long enough to hold up every table, so a crowd is told a few at a time, between the actions.
 */
export class Courier {
  private readonly now = new Lane(0b001);
  private readonly soon = new Lane(0b010);
  private readonly inTurn = new Lane(0b100);

  deliver(outbox: Outbox, urgency: Urgency): void {
    if (urgency === 'in-turn') {
      if (this.inTurn.isEmpty) this.serveCrowd();
      this.inTurn.join(outbox);
    } else {
      if (this.now.isEmpty && this.soon.isEmpty) this.servePlayers();
      (urgency === 'now' ? this.now : this.soon).join(outbox);
    }
  }

  private servePlayers(): void {
    setImmediate(() => {
      this.now.flush(NOW_WRITES_PER_TURN);
      this.soon.flush(Math.max(SOON_WRITES_PER_TURN, this.soon.countOlderThan(SOON_MS)));
      if (!this.now.isEmpty || !this.soon.isEmpty) this.servePlayers();
    });
  }

  /** In proportion to the time gone by, so that a busy event loop cannot starve the crowd. */
  private serveCrowd(): void {
    const since = performance.now();
    setTimeout(() => {
      this.inTurn.flush(Math.max(1, performance.now() - since) * IN_TURN_WRITES_PER_MS);
      if (!this.inTurn.isEmpty) this.serveCrowd();
    }, 1);
  }
}

/** First come, first served, and each at most once. A `Set` would hash each of nine seats twice an action. */
class Lane {
  private readonly waiting: Outbox[] = [];
  private readonly joinedAt: number[] = [];

  constructor(private readonly bit: number) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  join(outbox: Outbox): void {
    if (outbox.lanes & this.bit) return;
    outbox.lanes |= this.bit;
    this.waiting.push(outbox);
    this.joinedAt.push(performance.now());
  }

  countOlderThan(ms: number): number {
    const limit = performance.now() - ms;
    const firstYounger = this.joinedAt.findIndex((at) => at > limit);
    return firstYounger === -1 ? this.joinedAt.length : firstYounger;
  }

  flush(most: number): void {
    this.joinedAt.splice(0, most);
    for (const outbox of this.waiting.splice(0, most)) {
      outbox.lanes &= ~this.bit;
      outbox.flush();
    }
  }
}
