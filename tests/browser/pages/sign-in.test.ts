import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { importMembers } from '../../../club/members/imports';
import { changeInviteLink } from '../../../club/members/links';
import { changeMember } from '../../../club/members/manage';
import { issueLink, readInviteLink } from '../../../db/members/links';
import { updateClub } from '../../../db/settings/club';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom, type Screen } from '../club-room';

const PASSWORD = 'pocket rockets';

describe.skipIf(lacks('chromium', 'the sign-in and account tests'))('the door', () => {
  const club = useClubRoom();
  const emailOf = (name: string) => `${name.toLowerCase()}@example.com`;
  const wallet = (page: Page) => page.getByRole('link', { name: /^Wallet: / });

  async function signUp(name: string, path = '/sign-up', screen: Screen = 'desktop') {
    const page = await club.visit(path, screen);
    await fill(page, { Name: name, Email: emailOf(name), Password: PASSWORD });
    await press(page, 'Sign up');
    await see(page.getByRole('button', { name: 'Sign up' })).toBeHidden();
    return page;
  }

  async function signIn(page: Page, name: string, password = PASSWORD) {
    await fill(page, { Email: emailOf(name), Password: password });
    await press(page, 'Sign in');
  }

  async function idOf(name: string): Promise<string> {
    return (await club.db.sql`select id from profiles where display_name = ${name}`)[0].id;
  }

  test.each(['phone', 'desktop'] as const)('sign up, out and in again on a %s', async (screen) => {
    const name = `Ann${screen}`;
    const page = await club.visit('/', screen);
    await page.getByRole('link', { name: 'Sign up' }).click();
    await fill(page, { Name: name, Email: 'not an address', Password: 'short' });
    await press(page, 'Sign up');
    await see(page.getByLabel('Email')).toHaveAccessibleDescription(/such as name@example.com/);
    await see(page.getByLabel('Email')).toBeFocused();
    await see(page.getByLabel('Password')).toHaveAccessibleDescription(
      'Use at least 8 characters.',
    );
    await see(page.getByLabel('Name')).toHaveValue(name);
    await expectWellMade(page);

    await fill(page, { Name: 'OWNER', Email: emailOf(name), Password: PASSWORD });
    await press(page, 'Sign up');
    await see(page.getByLabel('Name')).toHaveAccessibleDescription(/Somebody here has that name/);
    await fill(page, { Name: name });
    await press(page, 'Sign up');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 1,000 credits');

    await press(page, `Menu for ${name}`);
    await expectWellMade(page);
    await press(page, 'Sign out');
    await see(page.getByRole('link', { name: 'Sign in' })).toBeVisible();

    await open(page, '/wallet');
    await signIn(page, name, 'not the password');
    await see(page.getByRole('alert')).toHaveText('That email address and password do not match.');
    await expectWellMade(page);
    await signIn(page, name);
    await see(page).toHaveURL('/wallet');
  });

  test('a room that sends no email does not speak of one', async () => {
    const page = await club.visit('/new-password');
    await see(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
    await see(page.getByRole('main')).not.toContainText('email');
  });

  test('an admin link works once', async () => {
    const link = await issueLink(club.db.sql, { kind: 'admin' });
    await see(await signUp('Boss', link)).toHaveURL(/\/admin/);

    const late = await club.visit(link, 'phone');
    await see(late.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
    await expectWellMade(late);
  });

  test('a member who is signed in takes an admin link with one tap', async () => {
    const link = await issueLink(club.db.sql, { kind: 'admin' });
    const page = await club.visit('/admin', 'desktop', await club.member('Deputy'));
    await see(page.getByRole('heading', { name: 'Staff only' })).toBeVisible();
    await open(page, link);
    await press(page, 'Make Deputy an admin');
    await see(page.getByRole('link', { name: 'Admin', exact: true })).toBeVisible();
  });

  test('in a closed club, only the invite link lets somebody in, and lands on the event', async () => {
    await updateClub(club.db.sql, { signUp: 'invite', membersOnly: true });
    await changeInviteLink(club, club.adminId, 'make');
    const event = `/tournaments/${await club.event({ name: 'Secret Friday' })}`;

    const stranger = await club.visit(event, 'phone');
    await see(stranger.getByText('is for its members only')).toBeVisible();
    expect(await stranger.content()).not.toContain('Secret Friday');
    await stranger.getByRole('link', { name: 'Sign up' }).click();
    await see(stranger.getByRole('heading', { name: 'By invitation only' })).toBeVisible();

    const guest = await signUp(
      'Guest',
      `${await readInviteLink(club.db.sql)}?next=${event}`,
      'phone',
    );
    await see(guest.getByRole('heading', { name: 'Secret Friday' })).toBeVisible();

    await updateClub(club.db.sql, { membersOnly: false });
    const invite = `${await readInviteLink(club.db.sql)}`;
    await open(stranger, invite);
    await stranger.getByRole('link', { name: 'Shuffleup' }).click();
    await see(stranger).toHaveURL('/');
    await stranger.getByRole('link', { name: 'Sign up' }).click();
    await see(stranger.getByText('You have been invited')).toBeVisible();

    await changeInviteLink(club, club.adminId, 'revoke');
    await open(stranger, `${invite}?next=${event}`);
    await stranger.getByRole('link', { name: 'Sign in' }).click();
    await signIn(stranger, 'Guest');
    await see(stranger).toHaveURL(event);
  });

  test('somebody who needs approval waits, and is let in without signing in again', async () => {
    await updateClub(club.db.sql, { signUp: 'approval' });
    const page = await signUp('Hopeful', '/sign-up', 'phone');
    await open(page, '/wallet');
    await see(page.getByRole('heading', { name: 'Waiting for approval' })).toBeVisible();
    await expectWellMade(page);

    const act = { adminId: club.adminId, memberId: await idOf('Hopeful') };
    await changeMember(club, act, { type: 'approve' });
    await see(page.getByRole('region', { name: 'Balance' })).toContainText('1,000 credits');

    await changeMember(club, act, { type: 'suspend' });
    await open(page, '/wallet');
    await signIn(page, 'Hopeful');
    await see(page.getByRole('alert')).toContainText('Your account is suspended');
  });

  test('a claim link brings its name and balance', async () => {
    const rows = [{ row: 1, name: 'Veteran', balance: '42.50' }];
    const [{ path }] = await importMembers(club, club.adminId, rows);
    const page = await club.visit(path, 'phone');
    await see(page.getByRole('heading', { name: 'Welcome, Veteran' })).toBeVisible();
    await expectWellMade(page);
    await fill(page, { Email: emailOf('Veteran'), Password: PASSWORD });
    await press(page, 'Sign up');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 42.50 credits');

    const [second] = await importMembers(club, club.adminId, [{ ...rows[0], name: 'Old hand' }]);
    await open(page, second.path);
    await press(page, 'Add them to my account');
    await see(wallet(page)).toHaveAccessibleName('Wallet: 85 credits');
  });

  test('a reset link sets a new password and signs out the other devices', async () => {
    const old = await signUp('Forgetful');
    const link = await issueLink(club.db.sql, { kind: 'reset', userId: await idOf('Forgetful') });
    const page = await club.visit(link, 'phone');
    await expectWellMade(page);
    await fill(page, { 'New password': 'a fresh password' });
    await press(page, 'Save and sign in');
    await see(wallet(page)).toBeVisible();

    await old.getByRole('link', { name: 'Sign in' }).click();
    await signIn(old, 'Forgetful');
    await see(old.getByRole('alert')).toContainText('do not match');
    await signIn(old, 'Forgetful', 'a fresh password');
    await see(wallet(old)).toBeVisible();
    expect((await fetch(club.room.url + link)).status).toBe(410);
  });

  test('a member changes their name and password, and deletes their account', async () => {
    const page = await signUp('Leaver', '/sign-up?next=/account', 'phone');
    const [news, errors] = [page.getByRole('status'), page.locator('[aria-invalid=true]')];
    const rename = async (Name: string) => {
      await fill(page, { Name });
      await press(page, 'Change name');
    };
    await rename('Goner');
    await see(page.getByRole('button', { name: 'Menu for Goner' })).toBeVisible();
    await see(news).toHaveText('Your name is changed.');
    await rename('Owner');
    await see(errors).toHaveAccessibleDescription(/Somebody here has that name/);
    await see(news).toHaveCount(0);
    await rename('Gone');
    await see(news).toHaveText('Your name is changed.');
    await see(errors).toHaveCount(0);

    await fill(page, { 'Current password': PASSWORD, 'New password': PASSWORD });
    await press(page, 'Change password');
    await see(errors).toHaveAccessibleDescription('That is your password already.');
    await see(news).toHaveCount(0);
    await fill(page, { 'New password': 'big slick suited' });
    await press(page, 'Change password');
    await see(news).toContainText('Your password is changed');
    await see(errors).toHaveCount(0);
    await see(page.getByLabel('New password')).toHaveValue('');

    await see(page.getByText('You sign in with')).toContainText(emailOf('Leaver'));
    await fill(page, { 'New email': emailOf('Gone'), Password: 'big slick suited' });
    await press(page, 'Change address');
    await see(page.getByText('You sign in with')).toContainText(emailOf('Gone'));
    await expectWellMade(page);

    await see(page.getByText('Your results stay')).toContainText('“Former member”');
    await press(page, 'Delete my account');
    await see(page.getByRole('dialog')).toBeVisible();
    await fill(page, { Password: PASSWORD });
    await press(page, 'Delete for good');
    await see(page.getByRole('dialog').getByRole('alert')).toContainText('do not match');
    await expectWellMade(page);
    await fill(page, { Password: 'big slick suited' });
    await press(page, 'Delete for good');
    await see(page.getByRole('heading', { name: 'Your account is deleted' })).toBeVisible();

    await open(page, '/sign-in');
    await signIn(page, 'Gone', 'big slick suited');
    await see(page.getByRole('alert')).toContainText('do not match');
  });

  test('an account that has no profile is asked for a name at its first sign-in', async () => {
    await (await signUp('Confirmed')).close();
    // As after a confirmation by email: Auth knows the user under an id that the club does not.
    await club.db.sql.unsafe(`
      set session_replication_role = replica;
      update auth.users set id = gen_random_uuid() where email = 'confirmed@example.com';
      reset session_replication_role`);

    const page = await club.visit('/sign-in');
    await signIn(page, 'Confirmed');
    await see(page.getByLabel('Name')).toHaveAccessibleDescription(/choose the name/);
    await fill(page, { Name: 'Latecomer' });
    await press(page, 'Sign in');
    await see(page.getByRole('button', { name: 'Menu for Latecomer' })).toBeVisible();
  });
});
