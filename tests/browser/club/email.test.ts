import type { Browser, Page } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectSettings } from '../../hosted/mailing-auth';
import { OWNER, startPlatform, type Platform, type Project } from '../../hosted/platform';
import { launchBrowser } from '../../support/browser';
import { lacks } from '../../support/programs';
import { startRoom, type Room } from '../../support/room';
import { expectWellMade, fill, open, press, SCREENS, see, type Screen } from '../club-room';

const skip = lacks('chromium', 'the email test') || lacks('postgres', 'the email test');
const Email = 'ann@example.com';

describe.skipIf(skip)('on a project that sends email', () => {
  let platform: Platform;
  let project: Project;
  let browser: Browser;
  let room: Room;

  beforeAll(async () => {
    [platform, browser] = await Promise.all([startPlatform(), launchBrowser()]);
    project = await platform.createProject('new');
    room = await startRoom({ env: projectSettings(project.url, project.auth) });
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), room?.stop()]);
    await platform?.stop();
  });

  const errors: Error[] = [];
  async function device(screen: Screen): Promise<Page> {
    const context = await browser.newContext({ ...SCREENS[screen], baseURL: room.url });
    context.on('weberror', (error) => errors.push(error.error()));
    return context.newPage();
  }
  const links = () => project.auth.linksTo(Email);
  const heading = (page: Page, name: string) =>
    see(page.getByRole('heading', { name, exact: true })).toBeVisible();
  const sessions = () => project.superuser.sql`select token_hash from private.sessions`;

  test('the owner confirms on another device, then forgets the password', async () => {
    const [laptop, phone] = await Promise.all([device('desktop'), device('phone')]);
    await open(laptop, room.adminLink);
    await fill(laptop, { Name: 'Ann', Email, Password: 'pocket rockets' });
    await press(laptop, 'Sign up');
    await heading(laptop, 'Check your email');

    // Signing in too soon brings a fresh email, and spends the first.
    await fill(laptop, { Email, Password: 'pocket rockets' });
    await press(laptop, 'Sign in');
    await see(laptop.getByRole('alert')).toContainText('Confirm your address first');
    expect(links()).toHaveLength(2);
    await open(phone, links()[0]);
    await see(phone.getByText('That link has been used, or has run out')).toBeVisible();

    await open(phone, links()[1]);
    await see(phone.getByText('Your address is confirmed')).toBeVisible();
    await see(phone).not.toHaveURL(/access_token/);
    await fill(phone, { Email, Password: 'pocket rockets' });
    await press(phone, 'Sign in');
    await see(phone).toHaveURL(/\/admin/);
    expect(await project.superuser.sql`select display_name, role from profiles`).toEqual([
      { displayName: 'Ann', role: 'admin' },
    ]);
    const [phoneSession] = await sessions();

    for (const address of ['nobody@example.com', Email]) {
      await open(laptop, '/sign-in');
      await laptop.getByRole('link', { name: 'Forgot your password?' }).click();
      await heading(laptop, 'Forgot your password?');
      await fill(laptop, { Email: address });
      await press(laptop, 'Email me a link');
      await heading(laptop, 'Check your email');
    }
    expect(project.auth.linksTo('nobody@example.com')).toEqual([]);

    await expect.poll(links).toHaveLength(3);
    await open(laptop, links()[2]);
    await see(laptop).toHaveURL('/new-password');
    await fill(laptop, { 'New password': 'short' });
    await press(laptop, 'Save and sign in');
    await see(laptop.getByText('Use at least 8 characters.')).toBeVisible();
    await expectWellMade(laptop);
    const accessToken = await laptop.locator('[name=accessToken]').inputValue();
    await fill(laptop, { 'New password': 'big slick suited' });
    await press(laptop, 'Save and sign in');
    await see(laptop).toHaveURL('/');
    expect(await sessions()).toEqual([expect.not.objectContaining(phoneSession)]);

    // Neither the link nor the token that it gave works twice.
    await open(phone, links()[2]);
    await heading(phone, 'This link no longer works');
    await expectWellMade(phone);
    const form = { accessToken, password: 'a stolen seat' };
    expect((await phone.request.post('/new-password', { form })).status()).toBe(400);

    await open(phone, '/sign-in');
    await fill(phone, { Email, Password: 'big slick suited' });
    await press(phone, 'Sign in');
    await see(phone).toHaveURL('/');

    const signUp = project.auth.requests.find(({ path }) => path.includes('/signup'));
    expect(signUp.headers['sb-forwarded-for']).toBe('127.0.0.1');
    expect(room.process.output.stderr).not.toContain(Email);
    expect(errors).toEqual([]);
  });

  test('a guest who signs up twice is told which password counts, and a reset keeps the invite', async () => {
    const { sql } = project.superuser;
    await sql`update club set sign_up = 'invite'`;
    await sql`update private.room set invite_token = 'friday'`;
    const [page, Email] = [await device('phone'), 'bob@example.com'];
    for (const Password of ['the first one', 'the second one']) {
      await open(page, '/join/friday?next=/wallet');
      await fill(page, { Name: 'Bob', Email, Password });
      await press(page, 'Sign up');
      await see(page.getByText('first password still counts')).toBeVisible();
    }
    await open(page, project.auth.linksTo(Email).at(-1));
    await fill(page, { Email, Password: 'the second one' });
    await press(page, 'Sign in');
    await see(page.getByRole('alert')).toContainText('first password is the one that counts');

    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await heading(page, 'Forgot your password?');
    await fill(page, { Email });
    await press(page, 'Email me a link');
    await heading(page, 'Check your email');
    await expect.poll(() => project.auth.linksTo(Email)).toHaveLength(3);
    await open(page, project.auth.linksTo(Email).at(-1));
    await fill(page, { 'New password': 'the third one' });
    await press(page, 'Save and sign in');
    await see(page).toHaveURL('/wallet');
    await see(page.getByRole('button', { name: 'Menu for Bob' })).toBeVisible();

    await sql`grant select on auth.users to ${sql(OWNER.name)}`;
    await open(page, '/account');
    await fill(page, { 'New email': 'robert@example.com', Password: 'the third one' });
    await press(page, 'Change address');
    await see(page.getByRole('status')).toContainText('Check your email');
    await see(page.getByText('You sign in with')).toContainText(Email);
    const confirmations = [
      ...project.auth.linksTo(Email).slice(3),
      ...project.auth.linksTo('robert@example.com'),
    ];
    for (const link of confirmations) await open(page, link);
    await see(page.getByText('You sign in with')).toContainText('robert@example.com');
    await see(page).not.toHaveURL(/access_token/);

    await sql`update auth.users set email = ${Email} where email = 'robert@example.com'`;
    await sql`update auth.users set banned_until = now() + interval '1 day' where email = ${Email}`;
    await open(page, '/wallet');
    await fill(page, { Email, Password: 'the third one' });
    await press(page, 'Sign in');
    await see(page.getByRole('alert')).toContainText('suspended');
    expect(errors).toEqual([]);
  });
});
