import type { Logger } from '../../runtime/log';
import { FailureLog } from './failures';
import type { Meters } from '../monitoring/meters';

/** Runs one job on demand, never overlapping itself and never losing a call. */
export class Runner {
  private readonly failures: FailureLog;
  private running: Promise<void> | null = null;
  private calledAgain = false;
  private failing = false;
  private stopped = false;
  private succeededAt = performance.now();

  constructor(
    readonly name: string,
    private readonly job: () => Promise<void> | void,
    private readonly log: Logger,
    private readonly meters?: Meters,
  ) {
    this.failures = new FailureLog(log, 'A job failed, and will be retried');
  }

  get msSinceSuccess(): number {
    return performance.now() - this.succeededAt;
  }

  /** A call during a run makes one more run, since that run may have looked too early. */
  run(): Promise<void> {
    this.calledAgain = true;
    return (this.running ??= this.runWhileCalled());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.running;
  }

  private async runWhileCalled(): Promise<void> {
    // A job is never run inside its caller, which may be a host in the middle of telling.
    await Promise.resolve();
    while (this.calledAgain && !this.stopped) {
      this.calledAgain = false;
      const startedAt = performance.now();
      try {
        await this.job();
        this.succeededAt = performance.now();
        if (this.failing) {
          this.log.info({ job: this.name }, 'A job is working again');
          this.failures.forget();
        }
        this.failing = false;
      } catch (err) {
        this.failures.note(err, { job: this.name });
        this.failing = true;
        this.meters?.jobFailed(this.name);
      }
      this.meters?.jobRan(performance.now() - startedAt, this.name);
    }
    this.running = null;
  }
}
