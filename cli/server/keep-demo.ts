import { setTimeout as delay } from 'node:timers/promises';
import type { Database } from '../../db/pool';
import type { Bus } from '../../live/bus';
import type { Logger } from '../../runtime/log';
import { keepDemoGoing } from '../demo';

const INTERVAL_MS = 2000;

/** Resolves once the demo's events exist, to the function that stops renewing them. */
export async function keepDemo(db: Database, bus: Bus, log: Logger): Promise<() => Promise<void>> {
  await keepDemoGoing(db, bus);

  const stopping = new AbortController();
  const renewing = (async () => {
    while (await delay(INTERVAL_MS, true, stopping).catch(() => false)) {
      await keepDemoGoing(db, bus).catch((err: unknown) => {
        log.error({ err }, 'The demo could not be renewed');
      });
    }
  })();
  return () => {
    stopping.abort();
    return renewing;
  };
}
