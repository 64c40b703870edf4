/** The requests that this process awaits answers to. Each gets one, if only null. */
export class OpenRequests {
  private readonly open = new Map<number, { subject: string; settle: (answer: unknown) => void }>();
  private last = 0;

  constructor(
    private readonly timeoutMs: number,
    private readonly onTimeout: () => void,
  ) {}

  /** `send` gets the number that the answer must carry. */
  ask(subject: string, send: (number: number) => void): Promise<unknown> {
    const number = ++this.last;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.onTimeout();
        this.answer(number, null);
      }, this.timeoutMs);
      const settle = (answer: unknown): void => {
        clearTimeout(timer);
        resolve(answer);
      };
      this.open.set(number, { subject, settle });
      send(number);
    });
  }

  answer(number: number, answer: unknown): void {
    this.open.get(number)?.settle(answer);
    this.open.delete(number);
  }

  abandon(): void {
    for (const number of this.open.keys()) this.answer(number, null);
  }

  /** For when some of those open now may have been lost, so that they are sent again sooner. */
  abandonAfter(ms: number, onSubject?: string): void {
    const numbers: number[] = [];
    for (const [number, { subject }] of this.open) {
      if (subject === (onSubject ?? subject)) numbers.push(number);
    }
    if (numbers.length === 0) return;
    setTimeout(() => numbers.forEach((number) => this.answer(number, null)), ms).unref();
  }
}
