import { chromium, type Browser } from '@playwright/test';
import { CHROMIUM_PATH } from './programs';

/** Guard the tests that call this with `lacks('chromium', ...)`. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: CHROMIUM_PATH,
    args: ['--disable-gpu', '--disable-quic'],
  });
}
