export interface Outbox {
  /** The lanes in which it is waiting, as bits. Only the courier uses these three. */
  lanes: number;
  writes: number;
  /** The courier's count of turns when it joined `soon`. */
  turn: number;
  flush: () => void;
}

/**
 * `now` is for answers, and for a player whose clock is running. `soon` is for the rest of a table,
 * and is no later unless the process is overloaded: then it goes with the table's next update.
 * `in-turn` is for one of a crowd.
 */
export type Urgency = 'now' | 'soon' | 'in-turn';

const [NOW, BEHIND, SOON, IN_TURN] = [0b0001, 0b0010, 0b0100, 0b1000];

/**
 * After this many writes the event loop takes a turn, so that under a heavy load some actions are
 * read and committed while others are still being told.
 */
const NOW_WRITES_PER_TURN = 300;

/** A few tables are told whole in one turn. */
const SOON_WRITES_PER_TURN = 50;

/** However overloaded the process is, no seat waits longer. */
const SOON_MS = 500;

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
  private readonly now = new Lane(NOW);
  /** Those still waiting in `soon` when more came for them. No seat falls further behind. */
  private readonly behind = new Lane(BEHIND);
  private readonly soon = new Lane(SOON);
  private turn = 0;
  private readonly inTurn = new Lane(IN_TURN);

  deliver(outbox: Outbox, urgency: Urgency): void {
    if (urgency === 'in-turn') {
      if (this.inTurn.isEmpty) this.serveCrowd();
      return this.inTurn.join(outbox);
    }
    if (this.now.isEmpty && this.soon.isEmpty) this.servePlayers();
    if (urgency === 'now') return this.now.join(outbox);
    if (!(outbox.lanes & SOON)) outbox.turn = this.turn;
    (outbox.turn === this.turn ? this.soon : this.behind).join(outbox);
  }

  private servePlayers(): void {
    setImmediate(() => {
      this.turn++;
      this.now.flush(NOW_WRITES_PER_TURN);
      this.behind.flush(Infinity);
      this.soon.flush(SOON_WRITES_PER_TURN, performance.now() - SOON_MS);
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

interface Place {
  outbox: Outbox;
  /** The outbox's count of writes when it joined. A later write has taken all that was waiting. */
  writes: number;
  joinedAt: number;
}

/** First come, first served, and each at most once. A `Set` would hash each of nine seats twice an action. */
class Lane {
  private readonly waiting: Place[] = [];

  constructor(private readonly bit: number) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  join(outbox: Outbox): void {
    if (outbox.lanes & this.bit) return;
    outbox.lanes |= this.bit;
    this.waiting.push({ outbox, writes: outbox.writes, joinedAt: performance.now() });
  }

  /** Serves `most`, and beyond them all who joined before `overdueAt`. */
  flush(most: number, overdueAt = -Infinity): void {
    let [passed, served] = [0, 0];
    for (const { outbox, writes, joinedAt } of this.waiting) {
      if (served >= most && joinedAt > overdueAt) break;
      passed++;
      if (writes !== outbox.writes) continue;
      served++;
      // One of a crowd who is also due an update from their table gets both then.
      if (this.bit === IN_TURN && outbox.lanes !== IN_TURN) continue;
      outbox.lanes = 0;
      outbox.writes++;
      outbox.flush();
    }
    this.waiting.splice(0, passed);
  }
}
