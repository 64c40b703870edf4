import { setTimeout as delay } from 'node:timers/promises';
import type { ClubServices } from '../../club/command';
import { keepDemoGoing } from '../../club/tournaments/demo';
import type { Logger } from '../../runtime/log';

const INTERVAL_MS = 2000;

/** Resolves once the demo's events exist, to the function that stops renewing them. */
export async function keepDemo(services: ClubServices, log: Logger): Promise<() => Promise<void>> {
  await keepDemoGoing(services);

  const stopping = new AbortController();
  const renewing = (async () => {
    while (await delay(INTERVAL_MS, true, stopping).catch(() => false)) {
      await keepDemoGoing(services).catch((err: unknown) => {
        log.error({ err }, 'The demo could not be renewed');
      });
    }
  })();
  return () => {
    stopping.abort();
    return renewing;
  };
}
