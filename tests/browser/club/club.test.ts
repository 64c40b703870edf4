import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { changeMember } from '../../../club/members/manage';
import { createStructure } from '../../../club/structures/save';
import { updateClub } from '../../../db/settings/club';
import { ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { fill, open, press, see, useClubRoom } from '../club-room';
import { confirm, downloaded, expectCredits, expectFitForPhone, panel, signUp } from './owner';

describe.skipIf(lacks('chromium', 'the tests of running a club'))('the owner', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0' });
  const owner = (path: string) => club.visit(path, 'desktop', club.adminId);
  const visitor = (link: string) => club.visit(link.replace(/^https?:\/\/[^/]+/, ''), 'phone');

  test('sets the club up, and shares no localhost link unwarned', async () => {
    const eventId = await club.event({ name: 'Opening night' });
    const page = await owner('/admin/members');
    await press(page, 'Make the invite link');
    await see(page.getByRole('alert')).toContainText('work only on this computer');
    await page.getByRole('link', { name: 'Set the club’s address' }).click();

    await see(page.getByLabel('Time zone', { exact: true })).toHaveValue('Asia/Tokyo');
    await expectFitForPhone(page);
    const save = (step: RegExp) => panel(page, step).getByRole('button', { name: 'Save' }).click();
    await fill(page, { 'Club name': 'The <Back> Room' });
    await save(/Name and time zone/);
    await see(page.getByText(/^Opening night stays at/)).toBeVisible();
    await press(page, 'Save with this choice');
    await see(page).toHaveTitle('Club · The <Back> Room');

    const address = page.getByLabel('The address that members use');
    await address.fill('https://poker.example.org/friday');
    await save(/Address/);
    await see(address).toHaveAccessibleDescription(/nothing after it/);
    await see(address).toHaveValue('https://poker.example.org/friday');
    await address.fill('https://poker.example.org');
    await save(/Address/);
    await see(
      page.getByRole('img', { name: 'QR code for https://poker.example.org' }),
    ).toBeVisible();

    await page.getByLabel('Sign-up', { exact: true }).selectOption('invite');
    await page.getByLabel('Members only').check();
    await save(/Who gets in/);
    await see(page.getByText('The club is set up.')).toBeVisible();
    await expectFitForPhone(page);

    await page.getByRole('link', { name: 'Invite your players' }).click();
    await page.getByLabel('Lands on').selectOption({ label: 'Opening night' });
    await see(page.getByLabel('Link to share')).toHaveValue(
      /^https:\/\/poker\.example\.org\/join\/.*next/,
    );
    await see(page.getByRole('alert')).toHaveCount(0);
    const link = await page.getByLabel('Link to share').inputValue();

    const friend = await visitor(`/tournaments/${eventId}`);
    await see(friend).toHaveURL(/sign-in/);
    await open(friend, link.replace('https://poker.example.org', ''));
    await signUp(friend, 'Ada', 'ada@example.org');
    await see(friend.getByRole('heading', { name: 'Opening night' })).toBeVisible();

    await confirm(page, 'Revoke', {}, 'Revoke it');
    await see((await visitor(link)).getByText('This link no longer works')).toBeVisible();
  });

  test('uploads a logo, and removes the photo that a member sent from a phone', async () => {
    const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
    const buffer = await sharp({
      create: { width: 1600, height: 1200, channels: 3, background: 'grey', noise },
    })
      .jpeg({ quality: 95 })
      .toBuffer();
    expect(buffer.length).toBeGreaterThan(1_000_000);
    const photo = { name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer };
    const memberId = await club.member('Pictured');
    const phone = await club.visit('/account/avatar', 'phone', memberId);
    const inHeader = phone.getByRole('button', { name: 'Menu for Pictured' }).locator('img');
    await see(inHeader).toHaveAttribute('src', /^data:image\/svg/);
    const first = await inHeader.getAttribute('src');
    await press(phone, 'Face 8');
    await see(inHeader).not.toHaveAttribute('src', first);

    const field = phone.getByLabel('Upload a picture');
    await field.setInputFiles({ ...photo, buffer: Buffer.from('No picture') });
    await see(field).toHaveAccessibleDescription(/^That is not a JPEG/);
    await expectFitForPhone(phone);
    await field.setInputFiles(photo);
    await see(inHeader).toHaveAttribute('src', /^data:image\/webp/);

    const page = await club.visit(`/admin/members/${memberId}`, 'desktop', club.adminId);
    const shown = page.getByRole('heading', { level: 1 }).locator('img');
    await see(shown).toHaveAttribute('src', /^data:image\/webp/);
    await press(page, 'Remove avatar');
    await press(page, 'Remove it');
    await see(shown).toHaveAttribute('src', first);

    await open(page, '/admin/club');
    await page.getByLabel('Upload a logo').setInputFiles(photo);
    await see(panel(page, 'Logo').getByRole('img')).toHaveJSProperty('naturalWidth', 512);
    await press(page, 'Remove the logo');
    await press(page, 'Remove it');
    await see(page.getByLabel('Upload a logo')).toBeVisible();
  });

  test('approves a sign-up, resets a password, suspends, and stays the last admin', async () => {
    await updateClub(club.db.sql, { signUp: 'approval' });
    const bo = await visitor('/sign-up');
    await signUp(bo, 'Bo', 'bo@example.org');
    await see(bo).toHaveURL(/waiting/);

    const page = await owner('/admin/members');
    await press(page, 'Make the invite link');
    await see(page.getByLabel('Link to share')).toBeVisible();
    await expectFitForPhone(page);
    await press(page, 'Approve');
    await see(panel(page, 'Waiting to join')).toBeHidden();
    await open(bo, '/');
    await expectCredits(bo, '1,000');

    await page.getByRole('link', { name: 'Bo', exact: true }).click();
    await press(page, 'Make a password reset link');
    const phone = await visitor(await page.getByLabel('Password reset link').inputValue());
    await fill(phone, { 'New password': 'another long one' });
    await press(phone, 'Save and sign in');
    await expectCredits(phone, '1,000');

    await confirm(page, 'Suspend', {}, 'Suspend them');
    await open(phone, '/sign-in');
    await fill(phone, { Email: 'bo@example.org', Password: 'another long one' });
    await press(phone, 'Sign in');
    await see(phone.getByRole('alert')).toContainText('suspended');

    await open(page, `/admin/members/${club.adminId}`);
    await press(page, 'Change role');
    await page.getByLabel('Role', { exact: true }).selectOption('member');
    await press(page, 'Change it');
    await see(page.getByRole('alert')).toContainText('last admin');
  });

  test('gives and removes credits and tickets, and approves a top-up in one tap', async () => {
    const cy = await club.member('Cy');
    const [page, wallet] = [
      await owner(`/admin/members/${cy}`),
      await club.visit('/wallet', 'phone', cy),
    ];
    await confirm(
      page,
      'Give credits',
      { Amount: '2,50', Reason: 'Brought the snacks' },
      'Give them',
    );
    await expectCredits(wallet, '1,002.50');

    await press(page, 'Remove credits');
    await see(page.getByRole('dialog')).toBeVisible();
    await fill(page, { Amount: '5 000', Reason: 'New season' });
    await press(page, 'Remove them');
    await see(page.getByLabel('Amount')).toHaveAccessibleDescription(
      'That is more than they have.',
    );
    await fill(page, { Amount: '1,000' });
    await press(page, 'Remove them');
    await see(page.getByRole('dialog')).toBeHidden();
    await confirm(page, 'Give a ticket', { Value: '11', Reason: 'League prize' }, 'Give it');
    await expectFitForPhone(page);
    await confirm(page, 'Take back', { Reason: 'Wrong Cy' }, 'Take it back');
    expect(await downloaded(page, 'Statement CSV')).toContain(
      'removal,Cy,,New season,-1000.00,,,,1000.00,,,,2.50',
    );

    await confirm(wallet, 'Ask for a top-up', { Credits: '50' }, 'Ask');
    await open(page, '/admin/credits');
    await page.getByLabel('Refill', { exact: true }).selectOption('week');
    await fill(page, { 'Refill up to': '200' });
    await page.getByRole('region', { name: 'What members get' }).getByRole('button').click();
    await see(page.getByText('Saved.')).toBeVisible();
    await expectFitForPhone(page);
    await press(page, 'Approve');
    await expectCredits(wallet, '52.50');
    await press(wallet, 'Take a refill of 147.50');
    await expectCredits(wallet, '200');

    await open(page, '/admin/log');
    await expectFitForPhone(page);
    await page.getByLabel('Search the log').fill('snacks');
    await see(page.getByRole('list', { name: 'Acts' }).getByRole('listitem')).toHaveText([
      /^Owner gave Cy 2\.50 in credits: Brought the snacks/,
    ]);
  });

  test('imports another room’s members, who claim their balances', async () => {
    const page = await owner('/admin/members/import');
    const csv =
      'Player;Email;Balance\r\nRenée;r@example.org;1.250,50\r\nowner;;5\r\nDee;;lots\r\nEd;;0\r\n';
    await page
      .getByLabel('CSV file')
      .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(csv, 'latin1') });
    await press(page, 'Preview');
    await see(panel(page, 'Preview')).toContainText('2 rows will be left out');
    await expectFitForPhone(page);
    await press(page, 'Import 2 members');
    const [name, link] = (await page.getByLabel('Claim links').inputValue())
      .split('\n')[0]
      .split(': ');
    expect(name).toBe('Renée');
    await expectFitForPhone(page);

    const renee = await visitor(link);
    await signUp(renee, null, 'r@example.org');
    await expectCredits(renee, '1,250.50');
    await open(page, '/admin/members/import');
    await press(page, 'Replace the link');
    await see(page.getByLabel('New link for Ed')).toHaveValue(/\/join\//);

    await open(page, '/admin/members/import');
    const chosen = { name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
    await page.getByLabel('CSV file').setInputFiles(chosen);
    await page.getByLabel('Or paste the list').fill('Saldo,Wer,Ort\n$40.00,Flo,Ulm\n$40.00,Total,');
    await press(page, 'Preview');
    await page.getByLabel('Names are in').selectOption('Wer');
    await page.getByLabel('Balances are in').selectOption('Saldo');
    await press(page, 'Preview');
    await see(panel(page, 'Preview')).toContainText('The column “Ort” was left out.');
    await press(page, 'Import 1 member');
    await see(page.getByLabel('Claim links')).toHaveValue(/^Flo: /);
    await open(page, '/admin/members?search=flo');
    await see(page.getByRole('table', { name: 'Not claimed yet' }).locator('tbody tr')).toHaveText([
      'Flo40.00',
    ]);
  });

  test('reads the books of an event that was played, and copies its results', async () => {
    const levels = [{ level: 1, small: 250, big: 500, ante: 50, duration: 60 }];
    const structureId = ok(await createStructure(club, club.adminId, { name: 'Quick', levels })).id;
    const clocks = {
      actionSeconds: 1,
      timeBankSeconds: 0,
      disconnectSeconds: 0,
      startingStack: 1000,
    };
    const tournamentId = await club.event({
      type: 'SNG',
      structureId,
      guaranteeCents: 10_000,
      ...clocks,
    });
    const userId = await club.member('=1+1');
    ok(await register(club, { tournamentId, userId }));
    ok(await addBots(club, tournamentId, 8));
    const settled = async () =>
      (await club.db.sql`select from tournaments where settled_at is not null`).length;
    await expect.poll(settled, { timeout: 90_000 }).toBe(1);

    const player = await club.visit(`/tournaments/${tournamentId}/hands`, 'phone', userId);
    const link = await player
      .getByRole('link', { name: 'Tournament summary' })
      .getAttribute('href');
    const summary = await (await player.request.get(link)).text();
    expect(summary).toMatch(/\n9 players\n[^]*\d: =1\+1 \(Shuffleup\)[^]*\nYou finished in \d/);

    const page = await owner('/admin/books');
    expect((await page.request.get(link)).status()).toBe(404);
    await see(page.getByRole('row', { name: /Friday/ })).toContainText(
      ['90.00', '10.00', '100.00', '9.00'].join(''),
    );
    // A button that is still busy with the last answer ignores a press.
    const check = page.locator('button[aria-busy=false]', { hasText: 'Check the books' });
    await check.click();
    await see(page.getByText('Everything adds up.')).toBeVisible();
    const checkedAt = page.getByText(/^Checked on /).locator('time');
    expect(Date.now() - Date.parse(await checkedAt.getAttribute('datetime'))).toBeLessThan(60_000);
    await check.click();
    await see(page.getByText('Whatever was left out passed before')).toBeVisible();
    await page.getByLabel('Also count what has not changed').check();
    await check.click();
    await see(page.getByText(': the whole history.')).toBeVisible();
    await expectFitForPhone(page);
    expect(await downloaded(page, 'Ledger CSV')).toContain(
      `entry,"'=1+1",Friday,,-11.00,10.00,,,,1.00,,,989.00`,
    );

    await page.getByRole('link', { name: 'Friday' }).click();
    const chat = page.getByLabel('For the group chat');
    await see(chat).toHaveValue(/^Friday, .*\n9 entries, prize pool 100 credits\n\n1st .*: 50\n/);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(page, 'Copy');
    await see(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await chat.inputValue());
    await expectFitForPhone(page);
    expect((await downloaded(page, 'Results CSV')).trim().split('\r\n')).toHaveLength(10);
  });

  test('sees the books change while they are open', async () => {
    const tournamentId = await club.event({ name: 'Sunday', buyInCents: 1234, feeCents: 0 });
    const [all, one] = [await owner('/admin/books'), await owner(`/admin/books/${tournamentId}`)];
    await see(all.getByRole('main')).toContainText(/In prize pools\s*0(?![.\d])/);
    await see(one.getByRole('main')).toContainText(/Buy-ins\s*0\.00/);

    const { request } = await club.device('phone', await club.member());
    await request.post(`/tournaments/${tournamentId}/entry`, { form: { intent: 'register' } });
    await see(all.getByRole('main')).toContainText(/In prize pools\s*12\.34/);
    await see(one.getByRole('main')).toContainText(/Buy-ins\s*12\.34/);
  });

  test('keeps all of this from directors, members and visitors', async () => {
    const [director, member] = [await club.member(), await club.member()];
    ok(
      await changeMember(
        club,
        { adminId: club.adminId, memberId: director },
        { type: 'set-role', role: 'director' },
      ),
    );
    const forms = [
      'club',
      'members?index',
      `members/${member}`,
      'members/import',
      'credits',
      'books?index',
    ];
    const views = [
      ...forms,
      'log',
      `books/${await club.event()}`,
      'books/ledger.csv',
      'books/results.csv',
    ];

    for (const [userId, status] of [
      [director, 403],
      [member, 403],
      [undefined, 302],
    ] as const) {
      const { request } = await club.device('desktop', userId);
      const options = { maxRedirects: 0 };
      for (const path of views)
        expect((await request.get(`/admin/${path}`, options)).status(), path).toBe(status);
      for (const path of forms) {
        const answer = await request.post(`/admin/${path}`, {
          ...options,
          form: { intent: 'reset-link' },
        });
        expect(answer.status(), path).toBe(status);
      }
    }
  });

  test('gets back in from the command line, and audits there, beside the running room', async () => {
    const { url } = JSON.parse((await club.room.cli(['admin-link', '--json'])).stdout);
    const page = await visitor(url);
    await signUp(page, 'Owner again', 'again@example.org');
    await see(page).toHaveURL(/\/admin/);
    await see((await visitor(url)).getByText('This link no longer works')).toBeVisible();

    expect(await club.room.cli(['audit', '--json'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^{"ok":true,"problems":\[\],"checked":{"all":\w+,"events":\d+,"of_events":\d+,"hands":\d+}}\n$/,
      ),
    });
    const tamper = (by: number) =>
      club.db.sql`update wallets set balance = balance + ${by} where user_id = ${club.adminId}`;
    await tamper(1);
    const damaged = await club.room.cli(['audit', '--json']);
    await tamper(-1);
    expect(damaged.status).toBe(1);
    expect(JSON.parse(damaged.stdout).problems).toEqual([
      {
        check: 'wallet-matches-ledger',
        message: 'The wallet of Owner holds 1001.00, and the ledger says 1000.00.',
      },
    ]);
  });
});
