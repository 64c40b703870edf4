import { chromium, type Browser, type Page } from '@playwright/test';
import { must } from '../../engine/invariant';
import { UserError } from '../../runtime/user-error';
import { CHROMIUM_PATH } from '../programs';

export const SLOW_PHONE = { cpu_slowdown: 4, kbit_per_second: 1600, latency_ms: 150 };

const SCREEN = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 120_000;

export const OWN_CARDS = '[data-viewer=true] [data-suit]';
export const FOLD = '[aria-label="Your turn"] [aria-keyshortcuts=F]:enabled';

/** The whole browser, since the headless shell asks for no icon. */
export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM_PATH) {
    throw new UserError('bench phone needs Chromium, on the PATH or in SHUFFLEUP_CHROMIUM.');
  }
  return chromium.launch({ executablePath: CHROMIUM_PATH, args: ['--disable-gpu'] });
}

/** A signed-in phone with an empty cache, throttled as DevTools would. */
export async function openHandset(browser: Browser, url: string, cookie: string): Promise<Page> {
  const context = await browser.newContext({ ...SCREEN, baseURL: url });
  context.setDefaultTimeout(PATIENCE_MS);
  const [name, value] = cookie.split('=');
  await context.addCookies([{ name: must(name), value: must(value), url }]);
  const page = await context.newPage();
  await page.addInitScript(markWhenShown, { cards: OWN_CARDS, turn: FOLD });

  const devTools = await context.newCDPSession(page);
  const bytesPerSecond = (SLOW_PHONE.kbit_per_second * 1000) / 8;
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_PHONE.latency_ms,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOW_PHONE.cpu_slowdown });
  return page;
}

/** Runs in the page, so that no time is spent on telling the benchmark. */
function markWhenShown(selectors: Record<string, string>): void {
  for (const [name, selector] of Object.entries(selectors)) {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => performance.mark(name));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  }
}

/** Waits for the player's cards or their live buttons, and says when they were first drawn. */
export async function shownAt(
  page: Page,
  mark: 'cards' | 'turn',
): Promise<{ afterMs: number; at: number }> {
  const found = await page.waitForFunction(
    (name) => {
      const afterMs = performance.getEntriesByName(name)[0]?.startTime;
      return afterMs === undefined ? null : { afterMs, at: performance.timeOrigin + afterMs };
    },
    mark,
    { polling: 250 },
  );
  return must(await found.jsonValue());
}
