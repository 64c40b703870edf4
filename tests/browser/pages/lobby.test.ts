import { randomUUID } from 'node:crypto';
import type { Page, Route } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { answerTopUp } from '../../../club/credits/allowance';
import { adjustWallet } from '../../../club/credits/grants';
import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { actOnFloor } from '../../../club/floor/perform';
import { hashEventPassword } from '../../../club/tournaments/password';
import { listTopUpRequests } from '../../../db/credits/top-ups';
import { updateClub } from '../../../db/settings/club';
import { inHours, ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

const LONG_NAME = 'The <b>Sunday</b> Million Anniversary Main Event Championship Freezeout, Day 1A';

describe.skipIf(lacks('chromium', 'the lobby tests'))('before the start', () => {
  const club = useClubRoom();
  const listed = (page: Page) => page.getByRole('main').getByRole('listitem').getByRole('link');
  const entry = (page: Page) => page.getByRole('region', { name: 'Your entry' });
  const wallet = (page: Page) => page.getByRole('link', { name: /^Wallet: / });

  async function enter(page: Page) {
    await press(page, 'Register');
    await press(page, 'Confirm');
  }

  test('an empty room, and addresses that lead nowhere, have pages of their own', async () => {
    const page = await club.visit('/', 'phone');
    await see(page.getByText('No tournaments yet')).toBeVisible();
    await expectWellMade(page);
    for (const [path, title] of [
      ['/nowhere', 'No such page'],
      ['/tournaments/7', 'No such tournament'],
      [`/tournaments/${randomUUID()}`, 'No such tournament'],
      [`/players/${randomUUID()}`, 'No such player'],
    ]) {
      await open(page, path);
      await see(page.getByRole('heading', { name: title })).toBeVisible();
    }
    await expectWellMade(page);
  });

  test('filters live in the address, and results are paged', async () => {
    const me = await club.member();
    const main = await club.event({
      name: 'Spring Main',
      buyInCents: 20_000,
      startsAt: inHours(3),
    });
    await club.event({ name: 'Spring Freeroll', buyInCents: 0, feeCents: 0 });
    await club.event({
      name: 'Spring Qualifier',
      type: 'SATELLITE',
      targetId: main,
      startsAt: inHours(2),
    });
    ok(
      await actOnFloor(club, club.adminId, await club.event({ name: 'Spring 100%', type: 'SNG' }), {
        intent: 'cancel',
        how: 'refund',
      }),
    );
    ok(await register(club, { tournamentId: main, userId: me }));
    for (let n = 1; n <= 31; n++)
      await club.event({ name: `Daily ${n}`, startsAt: inHours(9 + n) });

    const page = await club.visit('/', 'desktop', me);
    await page.getByRole('searchbox').fill('spring');
    await see(listed(page)).toHaveText([
      'Spring Freeroll',
      'Spring Qualifier',
      'Spring Main',
      'Spring 100%',
    ]);
    await expectWellMade(page);
    await page.getByLabel('Buy-in').selectOption('Up to 25');
    await page.getByLabel('Status').selectOption('Open to enter');
    await see(page).toHaveURL('/?q=spring&status=open&buy-in=low');
    await page.reload();
    await see(listed(page)).toHaveText(['Spring Qualifier']);

    await page.getByRole('link', { name: 'Mine' }).click();
    await see(page.getByText('No tournament matches')).toBeVisible();
    await page.getByRole('link', { name: 'Show all tournaments' }).click();
    await see(page.getByRole('searchbox')).toHaveValue('');
    await page.getByRole('link', { name: 'Mine' }).click();
    await see(listed(page)).toHaveText(['Spring Main']);

    await open(page, '/?q=daily&type=nonsense&cursor=x');
    await see(listed(page)).toHaveCount(30);
    await page.getByRole('link', { name: 'Next page' }).click();
    await see(listed(page)).toHaveText(['Daily 31']);
  });

  test("times are the device's own, and countdowns the server's, on a wrong clock", async () => {
    await club.event({
      name: 'Far Off',
      startsAt: new Date(Date.UTC(new Date().getUTCFullYear() + 2, 0, 1, 20)),
    });
    await club.event({ name: 'Near Off', startsAt: inHours(2.51) });
    const page = await club.device('desktop');
    await page.clock.setSystemTime(Date.now() + 5 * 3_600_000);
    await open(page, '/?q=r+off');
    const rows = page.getByRole('listitem');
    await see(rows.first()).toContainText(/in 2 h (30|2\d) min/);
    await see(rows.last()).toContainText('Jan 2,');
  });

  test.each(['phone', 'desktop'] as const)(
    'register and unregister on a %s, seen live',
    async (screen) => {
      const name = `Live on a ${screen}`;
      const id = await club.event({ name, guaranteeCents: 50_000, maxPlayers: 20 });
      const lobby = await club.visit(`/?q=${name}`, screen);
      const row = lobby.getByRole('listitem');
      await see(row).toContainText('500 overlay');

      const page = await club.visit(`/tournaments/${id}`, screen, await club.member());
      await see(page.getByText('Nobody has registered yet')).toBeVisible();
      await press(page, 'Register');
      await see(page.getByRole('dialog')).toContainText('Left in your wallet989');
      await expectWellMade(page);
      await press(page, 'Confirm');
      await see(entry(page)).toContainText('You are registered');
      await see(wallet(page)).toHaveAccessibleName('Wallet: 989 credits');
      await see(row).toContainText('490 overlay');
      await see(row).toContainText('1 / 20');

      await press(page, 'Unregister');
      await see(wallet(page)).toHaveAccessibleName('Wallet: 1,000 credits');
      await see(row).toContainText('0 / 20');
      await wallet(page).click();
      await see(page.getByRole('row')).toHaveText([
        /What/,
        /Refund.*\+11\.00/,
        /Entry.*−11\.00/,
        /Starting credits/,
      ]);
      await expectWellMade(page);
    },
  );

  test('a player who is short is told so, asks for a top-up, and gets in', async () => {
    const me = await club.member();
    const path = `/tournaments/${await club.event({ buyInCents: 100_150 })}`;
    const page = await club.visit(path, 'phone', me);
    await press(page, 'Register');
    await see(page.getByRole('dialog')).toContainText('You are 2.50 credits short');
    await press(page, 'Confirm');
    await see(page.getByRole('alert')).toContainText('You have too few credits');

    await open(page, '/wallet');
    await press(page, 'Ask for a top-up');
    await page.getByRole('textbox', { name: 'Credits' }).fill('lots');
    await press(page, 'Ask');
    await see(page.getByRole('textbox')).toHaveAccessibleDescription(/such as 10 or 2.50/);
    await page.getByRole('textbox').fill('2,50');
    await press(page, 'Ask');
    await see(page.getByRole('status')).toContainText('You asked for 2.50 credits');

    const [{ id: requestId }] = await listTopUpRequests(club.db.sql, me);
    ok(await answerTopUp(club, { adminId: club.adminId, requestId, approve: true }));
    await open(page, path);
    await enter(page);
    await see(wallet(page)).toHaveAccessibleName('Wallet: 0 credits');

    await updateClub(club.db.sql, { refillPeriod: 'day', refillToCents: 110_250 });
    await wallet(page).click();
    await press(page, 'Take a refill of 100');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 100 credits');
  });

  test('a ticket pays for an entry, and comes back as a ticket when the event is cancelled', async () => {
    const me = await club.member();
    const grant = { adminId: club.adminId, memberId: me, reason: 'A raffle', key: randomUUID() };
    ok(await adjustWallet(club, { ...grant, type: 'ticket-grant', amountCents: 1100 }));
    const id = await club.event();
    const page = await club.visit(`/tournaments/${id}`, 'phone', me);
    await press(page, 'Register');
    await see(page.getByRole('dialog')).toContainText('A ticket worth 11');
    await press(page, 'Confirm');
    await see(entry(page)).toContainText('You are registered');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 1,000 credits');

    await club.startNow(id);
    await see(page.getByRole('status')).toContainText('cancelled, as too few entered');
    await see(entry(page)).toContainText('What you paid is back in your wallet');
    await expectWellMade(page);
    await wallet(page).click();
    await see(page.getByRole('region', { name: 'Tickets' }).getByRole('listitem')).toContainText(
      '11',
    );
  });

  test('a password, a guest list, tickets only and a full field each refuse in words', async () => {
    const page = await club.device('desktop', await club.member());
    for (const [settings, sentence] of [
      [{ guestIds: [club.adminId] }, 'you are not on its list'],
      [{ ticketsOnly: true }, 'You have no ticket'],
    ] as const) {
      await open(page, `/tournaments/${await club.event(settings)}`);
      await enter(page);
      await see(page.getByRole('alert')).toContainText(sentence);
    }

    const id = await club.event({ maxPlayers: 2 });
    await open(page, `/tournaments/${id}`);
    await press(page, 'Register');
    // The last places go while the player's own request is on its way.
    await page.route(
      '**/entry.data',
      async (route) => {
        await addBots(club, id, 2);
        await route.continue();
      },
      { times: 1 },
    );
    await press(page, 'Confirm');
    await see(entry(page)).toContainText('This tournament is full');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 1,000 credits');

    await open(
      page,
      `/tournaments/${await club.event({ passwordHash: await hashEventPassword('nuts') })}`,
    );
    await enter(page);
    const password = page.getByLabel('Tournament password');
    await see(password).toHaveAccessibleDescription('That is not this tournament’s password.');
    await fill(page, { 'Tournament password': 'nuts' });
    await press(page, 'Confirm');
    await see(entry(page)).toContainText('You are registered');
  });

  test('a large field with long names and big numbers fits a phone, a page at a time', async () => {
    const me = await club.member('W'.repeat(20));
    const id = await club.event({
      name: LONG_NAME,
      guaranteeCents: 1_250_000_050,
      startsAt: inHours(3),
    });
    await club.event({ name: 'Step One', type: 'SATELLITE', targetId: id });
    ok(await addBots(club, id, 599));
    ok(await register(club, { tournamentId: id, userId: me }));

    const page = await club.visit('/?q=million', 'phone', me);
    await expectWellMade(page);
    await page.getByRole('link', { name: LONG_NAME }).click();
    const rows = page.getByRole('table', { name: 'Standings' }).getByRole('row');
    await see(rows).toHaveCount(26);
    await see(rows.nth(1)).toContainText(' bot');
    await page.getByRole('link', { name: 'Find me' }).click();
    await see(page.getByText('Page 24 of 24')).toBeVisible();
    await page.getByRole('searchbox').fill('wwww');
    await see(rows).toHaveText([/Player/, /^600W{20}$/]);
    await expectWellMade(page);

    for (const [tab, text] of [
      ['Prizes', '90 places paid. Provisional, for 600 entries'],
      ['Structure', '25/50'],
      ['Feed', 'Nothing has happened yet'],
      ['Satellites', 'Step One'],
    ]) {
      await page.getByRole('link', { name: tab, exact: true }).click();
      await see(page.getByRole('link', { name: tab, exact: true })).toHaveAttribute(
        'aria-current',
        'page',
      );
      await see(page.getByRole('main')).toContainText(text);
      await expectWellMade(page);
    }
  });

  test('an event can be shared, and says when it is on hold', async () => {
    const id = await club.event();
    await club.db.sql`update tournaments set overdue = true where id = ${id}`;
    const page = await club.visit(`/tournaments/${id}?tab=prizes`, 'desktop', club.adminId);
    await see(page.getByRole('status')).toContainText('An admin will start it, move it or refund');
    await press(page, 'Share');
    await see(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
      `${club.room.url}/tournaments/${id}`,
    );
    await see(page.getByRole('alert')).toContainText('work only on this computer');
  });

  test('a lost connection is shown, and a page that could not load comes back by itself', async () => {
    const page = await club.visit('/', 'phone', await club.member());
    await wallet(page).click();
    await see(page.getByRole('heading', { name: 'Wallet' })).toBeVisible();
    await page.context().setOffline(true);
    await see(page.getByText('Connection lost')).toBeVisible();
    await page.goBack();
    await see(page.getByRole('heading', { name: 'This page could not be loaded' })).toBeVisible();
    await page.context().setOffline(false);
    await see(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();
    await see(page.getByText('Connection lost')).toBeHidden();
    club.forgiveErrors(/ERR_INTERNET_DISCONNECTED|Failed to fetch|WebSocket/);
  });

  /** Opens a page, and waits until its socket has asked for the member's own notices. */
  async function visitLive(path: string, memberId: string) {
    const page = await club.device('desktop', memberId);
    const watching = new Promise((resolve) =>
      page.on('websocket', (socket) =>
        socket.on('framesent', ({ payload }) => payload.includes('"me"') && resolve(null)),
      ),
    );
    await Promise.all([open(page, path), watching]);
    return page;
  }

  async function registerElsewhere(page: Page) {
    const path = `/tournaments/${await club.event()}/entry`;
    await page.request.post(path, { form: { intent: 'register' } });
  }

  test('a background refresh leaves a form’s answer and typed text alone', async () => {
    const page = await visitLive('/account', await club.member());
    const name = page.getByRole('textbox', { name: 'Name' });
    await name.fill('Owner');
    await name.press('Enter');
    await see(name).toHaveAttribute('aria-invalid', 'true');
    await name.fill('Half a na');

    await registerElsewhere(page);
    await see(wallet(page)).toHaveAccessibleName('Wallet: 989 credits');
    await see(name).toHaveAttribute('aria-invalid', 'true');
    await see(name).toHaveValue('Half a na');
  });

  test('the tab’s title follows a refresh, and then the next page', async () => {
    const id = await club.event({ name: 'Old name' });
    const page = await visitLive(`/tournaments/${id}`, await club.member());
    await see(page).toHaveTitle(/^Old name/);
    await club.db.sql`update tournaments set name = 'New name' where id = ${id}`;
    await registerElsewhere(page);
    await see(page).toHaveTitle(/^New name/);
    await wallet(page).click();
    await see(page).toHaveTitle(/^Wallet/);
  });

  test('a refresh that fails leaves the page standing, and is tried again', async () => {
    const page = await visitLive('/wallet', await club.member());
    // Every try fails until the test says so, however soon the next one comes.
    let answer = (route: Route) => route.fulfill({ status: 500 });
    await page.route('**/fresh/**', (route) => answer(route));
    const failed = page.waitForResponse((response) => response.status() === 500);
    await registerElsewhere(page);
    await failed;
    answer = (route) => route.abort();
    const cutOff = page.waitForEvent('requestfailed', (request) =>
      request.failure().errorText.includes('ERR_FAILED'),
    );
    await registerElsewhere(page);
    await cutOff;
    await see(page.getByRole('row')).toHaveText([/What/, /Starting credits/]);

    answer = (route) => route.continue();
    await see(page.getByRole('row')).toHaveText([/What/, /Entry/, /Entry/, /Starting credits/]);
    club.forgiveErrors(/status of 500|ERR_FAILED/);
  });

  test('a refresh notices lost rights, and a sign-out', async () => {
    const me = await club.member();
    await club.db.sql`update profiles set role = 'director' where id = ${me}`;
    const floor = await visitLive('/admin/templates', me);
    await club.db.sql`update profiles set role = 'member' where id = ${me}`;
    await see(floor.getByRole('heading', { name: 'Staff only' })).toBeVisible();

    const account = await visitLive('/account', me);
    await account.request.post('/sign-out');
    await see(account).toHaveURL('/sign-in?next=%2Faccount');
  });

  test('a slow page shows that it is loading', async () => {
    const page = await club.visit('/', 'desktop', await club.member());
    let answer = () => {};
    const answered = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/wallet.data*', (route) => answered.then(() => route.continue()));
    await wallet(page).click();
    await see(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
    answer();
    await see(page.getByRole('progressbar')).toBeHidden();
    expect(await page.title()).toBe('Wallet · Shuffleup');
  });
});
