import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectWellMade, fill, press, SCREENS, see } from '../club-room';

export const PASSWORD = 'a long password';

export async function expectFitForPhone(page: Page) {
  await page.setViewportSize(SCREENS.phone.viewport);
  await page.evaluate(() => scrollTo(0, 0));
  await expectWellMade(page);
  await page.setViewportSize(SCREENS.desktop.viewport);
}

export function panel(page: Page, name: string | RegExp) {
  return page.getByRole('region', { name });
}

export async function signUp(page: Page, name: string | null, email: string) {
  await fill(page, { ...(name && { Name: name }), Email: email, Password: PASSWORD });
  await press(page, 'Sign up');
}

/** Opens a dialog, fills it in, confirms, and waits until it has closed. */
export async function confirm(
  page: Page,
  opener: string,
  fields: Record<string, string>,
  button: string,
) {
  await press(page, opener);
  await see(page.getByRole('dialog')).toBeVisible();
  await fill(page, fields);
  await press(page, button);
  await see(page.getByRole('dialog')).toBeHidden();
}

export function expectCredits(page: Page, credits: string) {
  return see(page.getByRole('link', { name: `Wallet: ${credits} credits` })).toBeVisible();
}

export async function downloaded(page: Page, link: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: link }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}
