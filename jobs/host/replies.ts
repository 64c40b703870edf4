/** Answers that are known at once, but must wait for the commit that makes them true. */
export class Replies {
  private readonly unanswered = new Set<(value: null) => void>();
  private ready: (() => void)[] = [];

  /** `ask` calls `answer`, now or later. The promise resolves when that answer is released. */
  open<T>(ask: (answer: (value: T) => void) => void, accepting: boolean): Promise<T | null> {
    if (!accepting) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.unanswered.add(resolve);
      ask((value) => {
        this.ready.push(() => {
          this.unanswered.delete(resolve);
          resolve(value);
        });
      });
    });
  }

  /** Returns the function that releases the answers given so far. */
  take(): () => void {
    const { ready } = this;
    this.ready = [];
    return () => {
      for (const release of ready) release();
    };
  }

  abandon(): void {
    for (const resolve of this.unanswered) resolve(null);
    this.unanswered.clear();
    this.ready = [];
  }
}
