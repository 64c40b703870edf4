import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

interface Waiting {
  /** Patience runs out two minutes after this was last true. */
  excused?: () => boolean;
  everyMs?: number;
}

/** Waits for a truthy answer. An error counts as "not yet", since the database may be restarting. */
export async function until<T>(
  what: string,
  look: () => Promise<T | false | undefined> | T | false | undefined,
  { excused, everyMs = 25 }: Waiting = {},
): Promise<T> {
  let deadline = performance.now() + PATIENCE_MS;
  let cause: unknown;
  while (performance.now() < deadline) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await delay(everyMs);
    if (excused?.()) deadline = performance.now() + PATIENCE_MS;
  }
  throw new Error(`Gave up waiting until ${what}`, { cause });
}
