/** For what a page does by its own clock, so that a slow machine cannot make a test miss it. */
import type { Locator, Page } from '@playwright/test';

/** From now on, keeps every text that `selector` has within `root`, however briefly it shows. */
export async function recordTexts(
  root: Locator,
  selector: string,
): Promise<() => Promise<string[]>> {
  const seen = await root.evaluateHandle((element, wanted) => {
    const texts = new Set<string>();
    const look = () =>
      element.querySelectorAll(wanted).forEach((each) => texts.add(each.textContent));
    new MutationObserver(look).observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    look();
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts]);
}

/** Holds the timers that the page sets from now on, until `page.clock` runs or resumes them. */
export async function stopClock(page: Page): Promise<void> {
  // `pauseAt` throws for a time that has passed, and a fixed time cannot pass.
  await page.clock.install({ time: 0 });
  await page.clock.setFixedTime(0);
  await page.clock.pauseAt(1000);
  await page.clock.setSystemTime(1000);
}
