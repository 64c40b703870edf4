import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readBalance } from '../../../db/credits/wallet';
import { listStructures } from '../../../db/structures/structures';
import { lacks } from '../../support/programs';
import { field, follow } from '../admin/steps';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

const OFFLINE = 'You are offline, so nothing was saved this time.';
const UNKNOWN = 'No answer came, so this may not have been saved.';
const CUT = /net::ERR_|status of 502|turbo-stream|SyntaxError|WebSocket/;

/** The page's own requests end first, so that only the post meets the fault. */
async function pressOffline(page: Page, name: string | RegExp): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await press(page, name);
  await see(page.getByText(OFFLINE)).toBeVisible();
  await page.context().setOffline(false);
}

/** The room does what was asked, and a proxy then answers in its place. */
async function pressAndLoseAnswer(page: Page, name: string): Promise<void> {
  await page.route(
    /\.data/,
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' });
    },
    { times: 1 },
  );
  await press(page, name);
  await see(page.getByText(UNKNOWN)).toBeVisible();
}

describe.skipIf(lacks('chromium', 'the tests of failed posts'))('a post that fails', () => {
  const club = useClubRoom();

  test('leaves an editor as it was, asks before leaving it, and saves once', async () => {
    const page = await club.visit('/admin/tournaments/new', 'desktop', club.adminId);
    await fill(page, { Name: 'Patchy' });
    await pressOffline(page, 'Create tournament');
    await follow(page, 'Discard');
    await expectWellMade(page);
    await press(page, 'Keep editing');
    await see(field(page, 'Name')).toHaveValue('Patchy');

    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();

    await pressAndLoseAnswer(page, 'Create tournament');
    await press(page, 'Create tournament');
    await page.waitForURL(/tournaments\/[0-9a-f-]{36}/);
    expect(await club.db.sql`select from tournaments where name = 'Patchy'`).toHaveLength(1);

    // This editor posts to a page that has not been opened.
    await open(page, '/admin/structures/generate');
    const script = page.waitForResponse(/assets\/admin\.structures\.new/);
    await press(page, 'Generate levels');
    await (await script).finished();
    await fill(page, { Name: 'Shaky' });
    await pressOffline(page, 'Save structure');
    await pressAndLoseAnswer(page, 'Save structure');
    await fill(page, { Name: 'Shakier' });
    await press(page, 'Save structure');
    await see(page.getByText('Your earlier try was saved after all')).toBeVisible();
    const names = (await listStructures(club.db.sql)).map(({ name }) => name);
    expect(names.filter((name) => name.startsWith('Shak'))).toEqual(['Shaky']);
    await follow(page, 'Discard');
    await press(page, 'Leave');
    await see(page.getByRole('button', { name: 'Archive Shaky' })).toBeVisible();
    await pressOffline(page, 'Archive Shaky');
    club.forgiveErrors(CUT);
  });

  test('keeps a dialog open, and moves credits once', async () => {
    const ada = await club.member('Ada');
    const before = await readBalance(club.db.sql, ada);
    const desk = await club.visit(`/admin/members/${ada}`, 'desktop', club.adminId);
    await press(desk, 'Give credits');
    await fill(desk, { Amount: '5', Reason: 'For the snacks' });
    await pressOffline(desk, 'Give them');
    await pressAndLoseAnswer(desk, 'Give them');
    await press(desk, 'Give them');
    await see(desk.getByRole('dialog')).toBeHidden();
    expect(await readBalance(club.db.sql, ada)).toBe(before + 500);

    const id = await club.event();
    await open(desk, `/admin/tournaments/${id}`);
    await desk.waitForLoadState('networkidle');
    await desk.context().setOffline(true);
    await press(desk, 'Register a member');
    await see(desk.getByText('The search failed.')).toBeVisible();

    const phone = await club.visit(`/tournaments/${id}`, 'phone', ada);
    await press(phone, 'Register');
    await pressOffline(phone, 'Confirm');
    await expectWellMade(phone);
    await press(phone, 'Confirm');
    await see(phone.getByRole('button', { name: 'Unregister' })).toBeVisible();
    club.forgiveErrors(CUT);
  });

  test('keeps a sign-up’s fields, and Back shows nothing after signing out', async () => {
    const page = await club.visit('/wallet', 'desktop', await club.member('Di'));
    await page.getByRole('button', { name: 'Menu for Di' }).click();
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await press(page, 'Sign out');
    await see(page.getByRole('dialog', { name: 'You are offline' })).toBeVisible();
    await page.context().setOffline(false);
    await press(page, 'OK');
    await page.getByRole('button', { name: 'Menu for Di' }).click();
    await press(page, 'Sign out');
    await page.waitForURL(({ pathname }) => pathname === '/');
    await page.locator('html[data-hydrated=true]').waitFor();
    await page.goBack();
    await see(page).toHaveURL(/sign-in/);
    await see(page.getByRole('region', { name: 'Balance' })).toBeHidden();

    await open(page, '/sign-up');
    const password = page.locator('input[name=password]');
    await password.fill('a long enough phrase');
    await pressOffline(page, 'Sign up');
    await see(password).toHaveValue('a long enough phrase');
    club.forgiveErrors(CUT);
  });

  test.for(['some', 'all'])(
    'a page that is left when %s of its data has come raises no error',
    async (part) => {
      const page = await club.visit('/sign-in');
      const whole = await (await page.request.get('/seasons.data')).body();
      const data = part === 'all' ? whole : whole.subarray(0, 5);
      const neverEnds = createServer((_, response) => response.write(data)).listen(0, '127.0.0.1');
      onTestFinished(() => void neverEnds.close().closeAllConnections());
      await once(neverEnds, 'listening');
      const url = `http://127.0.0.1:${neverEnds.address().port}/`;
      await page.route('/seasons.data*', (route) => route.continue({ url }));
      // Without its script the page goes on loading, though its data has been read.
      await page.route(/assets\/seasons/, () => undefined);

      const arriving = page.waitForResponse(
        (response) => response.request().resourceType() === 'fetch',
      );
      await page.evaluate(() => void window.__remixRouter.navigate('/seasons'));
      await arriving;
      await page.locator('header a[href="/"]').first().click();
      await see(page).toHaveURL('/');
    },
  );
});
