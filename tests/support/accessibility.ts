import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from 'vitest';

/** Fails on any serious or critical axe finding, and names the rule and the elements. */
export async function expectAccessible(page: Page): Promise<void> {
  // The legacy mode needs no second page, and differs only for frames, which the room has none of.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(findings, page.url()).toEqual([]);
}

/** Fails if the page scrolls sideways, or if a button, field or tab is too small for a finger. */
export async function expectFitsScreen(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const root = document.documentElement;
    const found = root.scrollWidth > root.clientWidth ? [`${root.scrollWidth} pixels wide`] : [];
    const targets = 'button, select, summary, nav a, input:not([type=checkbox], [type=radio])';
    for (const target of document.querySelectorAll(targets)) {
      const { width, height } = target.getBoundingClientRect();
      if (width > 0 && Math.min(width, height) < 43.5) {
        found.push(`${width} by ${height}: ${target.outerHTML}`);
      }
    }
    return found;
  });
  expect(faults, page.url()).toEqual([]);
}
