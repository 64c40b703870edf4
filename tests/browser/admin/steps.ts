import type { Page } from '@playwright/test';
import { fill, press, see } from '../club-room';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const panel = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name, exact: true });

export function follow(page: Page, name: string): Promise<void> {
  return page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
}

/** Goes by the admin's own navigation, and waits for the page. */
export async function goTo(page: Page, group: string, tab: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: group }).click();
  const link = page.getByRole('navigation', { name: group }).getByRole('link', { name: tab });
  const path = await link.getAttribute('href');
  await link.click();
  await page.waitForURL(({ pathname }) => pathname === path);
  await see(link).toHaveAttribute('aria-current', 'page');
}

/** Opens a dialog, fills it in and confirms. A field given `true` is ticked. */
export async function act(
  page: Page,
  label: string,
  fields: object,
  confirm: string,
): Promise<void> {
  await press(page, label);
  for (const [name, value] of Object.entries(fields)) {
    if (value === true) await page.getByRole('dialog').getByLabel(name, { exact: true }).check();
    else await fill(page, { [name]: value });
  }
  await press(page, confirm);
  await see(page.getByRole('button', { name: confirm, exact: true })).toBeHidden();
}

export async function expectRefused(page: Page, label: string, cause: RegExp): Promise<void> {
  await see(field(page, label)).toHaveAttribute('aria-invalid', 'true');
  await see(field(page, label)).toHaveAccessibleDescription(cause);
}
