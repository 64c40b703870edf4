interface Waiter<T> {
  resolve: (item: T) => void;
  reject: (error: unknown) => void;
  joinedAt: number;
}

export class BusyDatabaseError extends Error {
  readonly code = 'DATABASE_BUSY';
}

/** Those who wait for a connection: in order, only so many, and only for so long. */
export class Queue<T> {
  /** Why the wait is so long, if that is known. */
  reason: string | null = null;
  private readonly waiters = new Set<Waiter<T>>();
  private seconds = 0;

  constructor(
    private readonly maxSize: number,
    private readonly maxSeconds: number,
  ) {}

  get size(): number {
    return this.waiters.size;
  }

  join(): Promise<T> {
    if (this.size >= this.maxSize) {
      return Promise.reject(new BusyDatabaseError(`${this.size} queries wait for the database`));
    }
    return new Promise((resolve, reject) => {
      this.waiters.add({ resolve, reject, joinedAt: this.seconds });
    });
  }

  /** False if nobody is waiting. */
  serve(item: T): boolean {
    const [first] = this.waiters;
    this.reason = null;
    if (!first) return false;
    this.waiters.delete(first);
    first.resolve(item);
    return true;
  }

  fail(error: unknown): void {
    for (const { reject } of this.waiters) reject(error);
    this.waiters.clear();
  }

  countSecond(): void {
    this.seconds++;
    for (const waiter of this.waiters) {
      if (this.seconds - waiter.joinedAt <= this.maxSeconds) return;
      this.waiters.delete(waiter);
      const why = this.reason === null ? '' : `: ${this.reason}`;
      waiter.reject(
        new BusyDatabaseError(
          `No connection to the database came free in ${this.maxSeconds} seconds${why}`,
        ),
      );
    }
  }
}
