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

  async function setDoor(signUp: string, membersOnly = false) {
    await project.superuser.sql`update club set sign_up = ${signUp}, members_only = ${membersOnly}`;
    await project.superuser.sql`update private.room set invite_token = 'friday'`;
  }
  const follow = (page: Page, name: string) =>
    page.getByRole('link', { name, exact: true }).click();
  const signedInAs = (page: Page, name: string) =>
    see(page.getByRole('button', { name: `Menu for ${name}` })).toBeVisible();
  const hydrated = (page: Page) => page.locator('html[data-hydrated=true]').waitFor();
  async function askByEmail(page: Page, path: string, Email: string) {
    await open(page, path);
    await follow(page, 'Continue by email');
    await heading(page, 'Sign in by email');
    await fill(page, { Email });
    await press(page, 'Email me a link');
    await heading(page, 'Check your email');
  }

  test('an emailed link takes an invited newcomer in on any device, and a code signs them in again', async () => {
    await setDoor('invite');
    const [laptop, phone] = await Promise.all([device('desktop'), device('phone')]);
    const Email = 'cyd@example.com';
    await askByEmail(laptop, '/sign-in', Email);
    expect(await project.superuser.sql`select from auth.users where email = ${Email}`).toEqual([]);

    // A stranger has signed the address up, with a password that must not outlive its owner's arrival.
    const form = { name: 'Cyd', email: Email, password: 'not her own' };
    await laptop.request.post('/join/friday', { form });
    await open(laptop, '/join/friday');
    await askByEmail(laptop, '/sign-in?next=/wallet', Email);
    await open(phone, project.auth.linksTo(Email).at(-1));
    await see(phone.getByText(`This link is for ${Email}`)).toBeVisible();
    await see(phone).not.toHaveURL(/access_token/);
    const accessToken = await phone.locator('[name=accessToken]').inputValue();
    await press(phone, 'Continue');
    await fill(phone, { Name: 'Ann' });
    await press(phone, 'Join');
    await see(phone.getByLabel('Name')).toHaveAttribute('aria-invalid', 'true');
    await expectWellMade(phone);
    const cookies = await phone.context().cookies();
    await fill(phone, { Name: 'Cyd' });
    await press(phone, 'Join');
    await see(phone).toHaveURL('/wallet');
    await signedInAs(phone, 'Cyd');

    await laptop.context().addCookies(cookies);
    for (const [path, sent] of Object.entries({
      '/email-link': { accessToken },
      '/welcome': form,
      '/sign-in': form,
    })) {
      expect((await laptop.request.post(path, { form: sent })).status(), path).toBe(400);
    }

    await askByEmail(laptop, '/sign-in', Email);
    const code = project.auth.codeTo(Email);
    await laptop.reload();
    await hydrated(laptop);
    await fill(laptop, { Code: `${code}0` });
    await press(laptop, 'Sign in');
    await see(laptop.getByText('That code is wrong')).toBeVisible();
    await fill(laptop, { Code: `${code.slice(0, 3)} ${code.slice(3)}` });
    await press(laptop, 'Sign in');
    await signedInAs(laptop, 'Cyd');
    expect(room.process.output.stderr).not.toContain(Email);
    expect(errors).toEqual([]);
  });

  test('a provider brings a newcomer only as far as the club’s rules allow', async () => {
    const page = await device('phone');
    const { github } = project.auth;
    async function viaGitHub(path: string) {
      await open(page, path);
      await follow(page, 'Continue with GitHub');
      await page.waitForURL((url) => url.pathname !== path.split('?')[0]);
      await hydrated(page);
    }
    await setDoor('invite');
    await viaGitHub('/sign-in');
    await see(page.getByText('The sign-in was cancelled at GitHub.')).toBeVisible();

    github.signedIn = { id: 7, login: 'dee', email: 'dee@example.com' };
    await viaGitHub('/sign-in');
    await heading(page, 'By invitation only');
    expect((await page.request.post('/welcome', { form: { name: 'Dee' } })).status()).toBe(400);

    await setDoor('approval');
    await viaGitHub('/sign-up');
    await see(page.getByLabel('Name')).toHaveValue('dee');
    await press(page, 'Join');
    await heading(page, 'Waiting for approval');
    await page.context().clearCookies();
    await viaGitHub('/join/friday?next=/wallet');
    await see(page).toHaveURL('/wallet');
    await signedInAs(page, 'dee');

    // A code that another browser earned signs nobody in, even one that is on its own way there.
    await page.context().clearCookies();
    let there = '/provider/github';
    while (!there.includes('/provider-return')) {
      there = (await page.request.get(there, { maxRedirects: 0 })).headers().location;
    }
    await page.request.get('/provider/github', { maxRedirects: 0 });
    await open(page, there);
    await see(page.getByText('began in another browser')).toBeVisible();
    expect((await page.request.get('/provider/google')).status()).toBe(404);

    await project.superuser
      .sql`update profiles set status = 'suspended' where display_name = 'dee'`;
    await viaGitHub('/sign-in');
    await see(page.getByText('Your account is suspended')).toBeVisible();
    expect(errors).toEqual([]);
  });

  test('the dashboard’s invite and recovery links work, also in a room that is closed to visitors', async () => {
    await setDoor('invite', true);
    const [page, Email] = [await device('phone'), 'eve@example.com'];
    const send = (button: 'invite' | 'recovery', to = Email) =>
      project.auth.dashboard(button, to, room.url);
    const invite = await send('invite');
    await open(page, invite);
    await press(page, 'Continue');
    await fill(page, { Name: 'Eve', 'Password, if you want one': 'her first one' });
    await press(page, 'Join');
    await signedInAs(page, 'Eve');
    await open(page, invite);
    await heading(page, 'This link no longer works');
    async function signIn(password: string) {
      const body = new URLSearchParams({ email: Email, password });
      return (await fetch(`${room.url}/sign-in`, { method: 'POST', body, redirect: 'manual' }))
        .status;
    }
    expect(await signIn('her first one')).toBe(302);

    await open(page, await send('recovery'));
    await fill(page, { 'New password': 'her second one' });
    await press(page, 'Save and sign in');
    await see(page).toHaveURL('/');
    expect([await signIn('her first one'), await signIn('her second one')]).toEqual([400, 302]);

    // An invitation still holds for somebody who lets its link run out, and resets their password.
    await page.context().clearCookies();
    await send('invite', 'fay@example.com');
    await open(page, await send('recovery', 'fay@example.com'));
    await fill(page, { 'New password': 'better late' });
    await press(page, 'Save and sign in');
    await fill(page, { Name: 'Fay' });
    await press(page, 'Join');
    await signedInAs(page, 'Fay');
    expect(errors).toEqual([]);
  });
});
