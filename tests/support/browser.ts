import { chromium, type Browser } from '@playwright/test';
import { CHROMIUM_PATH } from '../../bench/programs';
import { HEADLESS_SHELL_PATH } from './programs';

/**
 * Guard the tests that call this with `lacks('chromium', ...)`. The headless shell draws no windows
 * and is three times as quick, but only a `whole` browser shows notifications.
 */
export function launchBrowser({ whole = false } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: whole ? CHROMIUM_PATH : (HEADLESS_SHELL_PATH ?? CHROMIUM_PATH),
    args: [
      '--disable-gpu',
      '--disable-quic',
      // A test's page is gone before optimised code or a second process would repay its cost. Only
      // what runs as often as the loop that works out an all-in's chances is optimised.
      '--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --single-threaded-gc',
      '--disable-site-isolation-trials',
    ],
  });
}
