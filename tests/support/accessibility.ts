import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any serious or critical axe finding, and names the rule and the elements. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe costs as much as running it, so each document gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async () => {
    const { axe } = window;
    // The other rules' findings would be dropped below, so they are not run.
    const lesser = axe._audit.rules.filter(({ impact }) => ['minor', 'moderate'].includes(impact));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    return (await axe.run({ rules, resultTypes: ['violations'], preload: false })).violations;
  });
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
