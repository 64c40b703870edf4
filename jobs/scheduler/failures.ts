import { LRUCache } from 'lru-cache';
import { isLockTimeout } from '../../db/lock-timeout';
import { MINUTE_MS } from '../../engine/units';
import type { Logger } from '../../runtime/log';
import { messageOf } from '../../runtime/user-error';

/** Does the work for each id, whichever of them fail, and then throws all the failures as one. */
export async function forEachAlone(
  ids: readonly string[],
  noun: string,
  work: (id: string) => Promise<void>,
): Promise<void> {
  const failures: Error[] = [];
  for (const id of ids) {
    await work(id).catch((cause: unknown) => failures.push(new Error(`${noun} ${id}`, { cause })));
  }
  if (failures.length > 0) throw new AggregateError(failures);
}

/** A job gives way to a locked row by design, so that is a warning and not an error. */
export function logFailure(log: Logger, err: unknown, message: string, fields = {}): void {
  const causes = causesOf(err);
  if (causes.some(isLockTimeout)) log.warn({ cause: describe(causes), ...fields }, message);
  else log.error({ err, ...fields }, message);
}

/** Logs every different failure at once, and one that keeps coming once a minute. */
export class FailureLog {
  private readonly loggedAt = new LRUCache<string, number>({ max: 1000 });

  constructor(
    private readonly log: Logger,
    private readonly message: string,
  ) {}

  note(error: unknown, fields: Record<string, string>): void {
    for (const err of failuresIn(error)) {
      const key = JSON.stringify([fields, describe(causesOf(err))]);
      if (performance.now() - (this.loggedAt.get(key) ?? -Infinity) < MINUTE_MS) continue;
      this.loggedAt.set(key, performance.now());
      logFailure(this.log, err, this.message, fields);
    }
  }

  /** After things have worked, an old failure is news again. */
  forget(): void {
    this.loggedAt.clear();
  }
}

function failuresIn(error: unknown): unknown[] {
  return error instanceof AggregateError ? error.errors.flatMap(failuresIn) : [error];
}

/** The error itself comes first. */
function causesOf(error: unknown): unknown[] {
  const cause = error instanceof Error ? error.cause : undefined;
  return [error, ...(cause === undefined ? [] : causesOf(cause))];
}

function describe(causes: unknown[]): string {
  return causes.map(messageOf).join(': ');
}
