import { setTimeout as delay } from 'node:timers/promises';
import type { ClubServices } from '../../club/command';
import { furnishDemo } from '../../club/demo/furnish';
import { keepDemoGoing } from '../../club/demo/keep-going';
import type { Logger } from '../../runtime/log';

const INTERVAL_MS = 2000;
const BETWEEN_STEPS_MS = 100;

/**
 * Resolves once there is a game to watch, to the function that stops renewing it. An empty room is
 * furnished afterwards, so that the start does not wait for that.
 */
export async function keepDemo(services: ClubServices, log: Logger): Promise<() => Promise<void>> {
  await keepDemoGoing(services);

  const stopping = new AbortController();
  const renewing = (async () => {
    let waitMs = BETWEEN_STEPS_MS;
    while (await delay(waitMs, true, stopping).catch(() => false)) {
      waitMs = INTERVAL_MS;
      try {
        await keepDemoGoing(services);
        if (await furnishDemo(services)) waitMs = BETWEEN_STEPS_MS;
      } catch (err) {
        log.error({ err }, 'The demo could not be renewed');
      }
    }
  })();
  return () => {
    stopping.abort();
    return renewing;
  };
}
