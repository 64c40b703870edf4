import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { register, unregister } from '../../../club/entries/register';
import { actOnFloor } from '../../../club/floor/perform';
import { changeMember } from '../../../club/members/manage';
import { holdMessages } from '../../../db/messages/hold';
import { updateClub } from '../../../db/settings/club';
import { reservePort } from '../../../runtime/listen';
import { inHours, ok } from '../../db/club';
import { headerOf, startMailServer, type MailServer } from '../../messages/mail-server';
import { PATHS } from '../../messages/rig';
import { startStandIn, subscriptionAt, type StandIn } from '../../messages/stand-ins';
import { launchBrowser } from '../../support/browser';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

describe.skipIf(lacks('chromium', 'the test of messages'))('a room that sends messages', () => {
  let mail: MailServer;
  let host: StandIn;
  const env: Record<string, string> = { SHUFFLEUP_PRIVATE_DESTINATIONS: 'loopback' };
  beforeAll(async () => {
    [mail, host] = await Promise.all([startMailServer(), startStandIn()]);
    env.PORT = String(await reservePort());
    env.SHUFFLEUP_URL = `http://127.0.0.1:${env.PORT}`;
    env.SHUFFLEUP_SMTP_URL = mail.url;
  });
  afterAll(() => Promise.all([mail?.stop(), host?.stop()]));
  const club = useClubRoom(env);

  test('an admin adds a chat and a webhook, tests them, and lets a restored room send', async () => {
    const page = await club.visit('/admin/messages', 'desktop', club.adminId);
    await fill(page, { Name: 'League', 'Webhook URL': `https://10.0.0.1${PATHS.discord}` });
    await press(page, 'Add');
    await see(page.getByText('That address is private.')).toBeVisible();
    await fill(page, { 'Webhook URL': host.origin + PATHS.discord });
    await press(page, 'Add');

    const chat = panel(page, 'League');
    host.replies.push([404, { message: 'Unknown Webhook', code: 10015 }]);
    await chat.getByRole('button', { name: 'Test' }).click();
    await see(chat).toContainText(/Switched off.*It answered 404: Unknown Webhook/s);
    await chat.getByRole('button', { name: 'Test' }).click();
    await see(chat.getByRole('listitem').first()).toContainText('Sent');
    await see(chat).not.toContainText('Switched off');

    await page.getByLabel('Service').selectOption('webhook');
    await fill(page, { Name: 'Site', URL: host.origin + PATHS.webhook });
    await press(page, 'Add');
    const secret = await page.getByLabel('Signing secret', { exact: true }).inputValue();
    await chat.getByRole('button', { name: 'Choose posts' }).click();
    await page.getByRole('dialog').getByLabel('Registration is open').uncheck();
    await press(page, 'Save');
    await see(chat).not.toContainText('Registration open');

    await holdMessages(club.db.sql);
    await club.event({ name: 'Posted', startsAt: inHours(5) });
    await open(page, '/admin/messages');
    expect(await page.content()).not.toMatch(/secret-part|whsec_/);
    await expectWellMade(page);
    await press(page, 'Allow messages');
    await press(page, 'Start sending');
    await see(panel(page, 'Site').getByRole('listitem')).toContainText(/Posted.*Sent/s);
    const { body, headers } = host.taken.at(-1);
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'tournament.created' });

    for (const name of ['League', 'Site']) {
      await panel(page, name).getByRole('button', { name: 'Remove' }).click();
      await press(page, 'Remove for good');
      await see(panel(page, name)).toBeHidden();
    }
  });

  test('a member who waits for a seat is offered push, and its notification opens the event', async () => {
    const browser = await launchBrowser({ whole: true });
    onTestFinished(() => browser.close());
    const [ann, leaver] = [await club.member('Ann'), await club.member()];
    const tournamentId = await club.event({ startsAt: inHours(5), maxPlayers: 2 });
    for (const userId of [leaver, club.adminId]) ok(await register(club, { tournamentId, userId }));

    const page = await club.device('phone', ann, browser);
    const context = page.context();
    await context.grantPermissions(['notifications']);
    // Chromium would subscribe with Google's push service, so this is the one step that is faked.
    const { decrypt, ...subscription } = subscriptionAt(host);
    await page.addInitScript((json) => {
      const made = { toJSON: () => json, unsubscribe: () => sessionStorage.removeItem('push') };
      PushManager.prototype.getSubscription = async () => (sessionStorage.push ? made : null);
      PushManager.prototype.subscribe = async () => {
        sessionStorage.push = 'on';
        return made;
      };
    }, subscription);
    const devTools = await context.newCDPSession(page);
    let registrationId: string;
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      registrationId ??= registrations[0]?.registrationId;
    });
    await devTools.send('ServiceWorker.enable');

    await open(page, `/tournaments/${tournamentId}`);
    await see(page.getByRole('button', { name: 'Notify me' })).toBeHidden();
    await press(page, 'Join the waiting list');
    await press(page, 'Join');
    const entry = panel(page, 'Your entry');
    await see(entry).toContainText('You are 1st on the waiting list');
    await expectWellMade(page);
    await press(page, 'Notify me');
    await see(entry).toContainText('Notifications are on.');

    ok(await unregister(club, { tournamentId, userId: leaver }));
    await see(entry).toContainText('You are registered');
    const pushed = () => host.taken.filter(({ url }) => url.href === subscription.endpoint);
    await expect.poll(pushed).toHaveLength(1);

    await open(page, '/account/notifications');
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      const show = registration.showNotification.bind(registration);
      registration.showNotification = (...args) => show(...args).then(() => (self.shown = true));
    });
    const data = decrypt(pushed()[0].body);
    await devTools.send('ServiceWorker.deliverPushMessage', {
      origin: club.room.url,
      registrationId,
      data,
    });
    // Chromium forgets a notification that is listed while it is still being put up.
    await expect.poll(() => worker.evaluate(() => self.shown)).toBe(true);
    // Only a real tap may open a window, so the worker's request for one is caught.
    const tapped = await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      const opened = new Promise((resolve) => (clients.openWindow = resolve));
      const tap = new NotificationEvent('notificationclick', { notification });
      dispatchEvent(Object.assign(tap, { waitUntil: () => undefined }));
      return [notification.title, await opened];
    });
    expect(tapped).toEqual([
      'A seat has opened: you are in Friday',
      `${club.room.url}/tournaments/${tournamentId}`,
    ]);

    await press(page, 'Send a test');
    await expect.poll(pushed).toHaveLength(2);
    await page.getByLabel('I am blinding out, by push').uncheck();
    await press(page, 'Save');
    await see(page.getByText('Saved.')).toBeVisible();
    await open(page, '/account/notifications');
    await see(page.getByLabel('I am blinding out, by push')).not.toBeChecked();
    await expectWellMade(page);
    await press(page, 'Turn off');
    await see(page.getByRole('button', { name: 'Turn on' })).toBeVisible();
    expect(await club.db.sql`select from private.push_devices`).toEqual([]);
  });

  test.each([
    ['an iPhone', 'delete window.PushManager; navigator.standalone = false', 'Add to Home Screen'],
    [
      'plain HTTP',
      'Object.defineProperty(window, "isSecureContext", { value: false })',
      'https://',
    ],
  ])('on %s, the page says what push needs', async (_, pretend, words) => {
    const page = await club.device('phone', club.adminId);
    await page.addInitScript(pretend);
    await open(page, '/account/notifications');
    await see(panel(page, 'Push on this device')).toContainText(words);
  });

  test('the local stack emails a reset and a sign-in, and a mail app unsubscribes in one click', async () => {
    const login = { Email: 'bob@example.com' };
    const signUp = { name: 'Bob', email: login.Email, password: 'the old password' };
    const post = (url: string, fields: Record<string, string>) =>
      fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
    await post(`${club.room.url}/sign-up`, signUp);

    const page = await club.visit('/forgot-password', 'phone');
    await fill(page, login);
    await press(page, 'Email me a link');
    await expect.poll(() => mail.to(login.Email)).toHaveLength(1);
    const [link] = /http\S+/.exec(mail.to(login.Email)[0].text);
    expect(new URL(link).origin).toBe(club.room.url);
    expect((await fetch(link, { method: 'HEAD' })).status).toBe(200);
    await open(page, link);
    await fill(page, { 'New password': 'the new password' });
    await press(page, 'Save and sign in');
    await see(page.getByRole('button', { name: 'Menu for Bob' })).toBeVisible();
    const signedIn = await post(`${club.room.url}/sign-in`, {
      ...signUp,
      password: 'the new password',
    });
    expect(signedIn.headers.get('set-cookie')).toContain('shuffleup_session=');

    const [{ id: userId }] = await club.db.sql`select id from profiles where display_name = 'Bob'`;
    const tournamentId = await club.event({ startsAt: inHours(5) });
    ok(await register(club, { tournamentId, userId }));
    ok(await actOnFloor(club, club.adminId, tournamentId, { intent: 'cancel', how: 'refund' }));
    await expect.poll(() => mail.to(login.Email)[1]?.subject).toBe('Friday is cancelled');
    const unsubscribe = headerOf(mail.to(login.Email)[1], 'list-unsubscribe').slice(1, -1);
    await open(page, unsubscribe);
    await see(page.getByRole('heading')).toHaveText('Stop the club’s emails?');
    expect((await post(unsubscribe, { 'List-Unsubscribe': 'One-Click' })).status).toBe(200);
    await open(page, unsubscribe);
    await see(page.getByRole('heading')).toHaveText('You are unsubscribed');

    for (const by of ['link', 'code']) {
      const other = await club.visit('/email-sign-in', 'phone');
      const before = mail.to(login.Email).length;
      await fill(other, login);
      await press(other, 'Email me a link');
      await expect.poll(() => mail.to(login.Email)).toHaveLength(before + 1);
      const { text } = mail.to(login.Email).at(-1);
      if (by === 'link') {
        const [address] = /http\S+/.exec(text);
        expect(new URL(address).origin).toBe(club.room.url);
        await open(other, address);
      } else await fill(other, { Code: /\b\d{6,10}\b/.exec(text.replace(/http\S+/g, ''))[0] });
      await press(other, by === 'link' ? /^Continue/ : 'Sign in');
      await see(other.getByRole('button', { name: 'Menu for Bob' })).toBeVisible();
    }
    expect(club.room.process.output.stderr).not.toMatch(/bob@|"error"/);
  });

  test('a calendar follows a move and a cancellation, and its private link can be withdrawn', async () => {
    const userId = await club.member();
    const tournamentId = await club.event({ name: 'Deep, slow; END:VEVENT', startsAt: inHours(5) });
    const other = await club.event({ startsAt: inHours(6) });
    ok(await register(club, { tournamentId, userId }));
    await updateClub(club.db.sql, { membersOnly: true });
    const page = await club.visit('/calendar', 'phone', userId);
    await press(page, 'Make my private link');
    const linkTo = (what: string) => page.getByLabel(`Link to ${what}`).inputValue();
    const [mine, all] = [await linkTo('my events'), await linkTo('the club’s events')];
    await expectWellMade(page);

    async function entryIn(url: string, id: string) {
      const text = (await (await fetch(url)).text()).replaceAll('\r\n ', '');
      const entry = text.split('BEGIN:VEVENT').find((part) => part.includes(`UID:${id}`));
      return entry && Object.fromEntries(entry.split('\r\n').map((line) => line.split(/:(.*)/)));
    }
    expect([await entryIn(mine, other), (await entryIn(all, other)).STATUS]).toEqual([
      undefined,
      'CONFIRMED',
    ]);
    expect(await entryIn(`${club.room.url}/calendar.ics`, other)).toBeUndefined();
    const first = await entryIn(mine, tournamentId);
    expect(first.SUMMARY).toBe(String.raw`Deep\, slow\; END:VEVENT`);

    const laterStarts = [1, 2].map((day) => ({ day, time: '20:00' }));
    const main = await club.event({
      name: 'Main',
      format: 'flights',
      flightLevels: 2,
      laterStarts,
    });
    ok(await register(club, { tournamentId: main, userId, flight: 2 }));
    const daysIn = async (url: string) =>
      (await (await fetch(url)).text()).match(/(?<=SUMMARY:Main: ).*/g);
    expect(await daysIn(all)).toEqual(['flight 1', 'flight 2', 'the final day']);
    expect(await daysIn(mine)).toEqual(['flight 2', 'the final day']);
    const setStatus = (status: string) =>
      club.db.sql`update tournament_entries set status = ${status} where tournament_id = ${main}`;
    await setStatus('removed');
    expect(await daysIn(mine)).toEqual(['flight 2']);
    await setStatus('waiting');

    const act = (what) => actOnFloor(club, club.adminId, tournamentId, what);
    const year = new Date().getUTCFullYear() + 1;
    ok(await act({ intent: 'move', startsAt: new Date(`${year}-06-01T20:00Z`) }));
    const moved = await entryIn(mine, tournamentId);
    expect(moved.DTSTART).toBe(`${year}0601T200000Z`);
    ok(await act({ intent: 'cancel', how: 'refund' }));
    const cancelled = await entryIn(mine, tournamentId);
    expect(cancelled.STATUS).toBe('CANCELLED');
    const [a, b, c] = [first, moved, cancelled].map(({ SEQUENCE }) => Number(SEQUENCE));
    expect([a < b, b < c]).toEqual([true, true]);

    await press(page, 'Replace link');
    await press(page, 'Replace');
    await expect.poll(() => linkTo('my events')).not.toBe(mine);
    const renewed = await linkTo('my events');
    const statusOf = async (url: string) => (await fetch(url)).status;
    expect([await statusOf(mine), await statusOf(renewed)]).toEqual([404, 200]);
    await page.close();
    ok(await changeMember(club, { adminId: club.adminId, memberId: userId }, { type: 'suspend' }));
    expect([
      await statusOf(renewed),
      await statusOf(mine.replace(/[\w-]{32}/, randomUUID())),
    ]).toEqual([404, 404]);
  });
});
