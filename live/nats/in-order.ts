type Kind = 'answer' | 'message';

/**
 * Hands on what arrives, in order. A listener runs at once but whoever awaits an answer runs later,
 * so a batch that came in the same packet would overtake the snapshot that was sent before it.
 */
export class InOrder {
  private waiting: [Kind, () => void][] = [];
  private busy = false;

  /** `handOn` must not throw. */
  take(kind: Kind, handOn: () => void): void {
    this.waiting.push([kind, handOn]);
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      const items = this.waiting;
      this.waiting = [];
      for (const [index, [kind, handOn]] of items.entries()) {
        handOn();
        if (kind === 'answer' && items[index + 1]?.[0] !== 'answer') await promisesSettled();
      }
    }
    this.busy = false;
  }
}

/** A tick queued by a microtask runs after all microtasks, yet costs no turn of the event loop. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
}
