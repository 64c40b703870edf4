import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { saveChipSet } from '../../../club/structures/chip-set';
import { listStructures } from '../../../db/structures/structures';
import { findTournament } from '../../../db/tournaments/details';
import { wallClockOf } from '../../../engine/club-time';
import { inHours, ok } from '../../db/club';
import { read, workbook } from '../../files/structures/sheets';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';
import { act, expectRefused, field, follow, panel } from './steps';

const CREATED = /\/admin\/tournaments\/([\da-f-]{36})$/;

describe.skipIf(lacks('chromium', 'the admin’s pages'))('the admin’s pages', () => {
  const club = useClubRoom();

  async function submitted(page, button: string) {
    await press(page, button);
    await page.waitForURL(CREATED);
    return findTournament(club.db.sql, CREATED.exec(page.url())[1]);
  }

  test('a generated structure is corrected, saved, duplicated and archived on a phone', async () => {
    const page = await club.visit('/admin/structures/generate', 'phone', club.adminId);
    await fill(page, { Players: '12', Hours: '2,5' });
    await press(page, 'Generate levels');
    await see(field(page, 'Name')).toHaveValue('12 players, 2 h 30 min');
    await see(page.getByRole('img', { name: /^The big blind rises/ })).toBeVisible();

    await fill(page, { Name: 'Evening', 'Level 1 small blind': '9k' });
    await press(page, 'Save structure');
    await expectRefused(page, 'Level 1 small blind', /\(9,000\) is over the big blind/);
    await see(field(page, 'Level 1 small blind')).toBeFocused();
    await expectWellMade(page);
    await fill(page, { 'Level 1 small blind': '5' });
    await press(page, '+ Break after Level 1');
    await press(page, 'Save structure');

    await follow(page, 'Duplicate Evening');
    await see(field(page, 'Name')).toHaveValue('Evening (copy)');
    await see(field(page, 'Level 1 small blind')).toHaveValue('5');
    await press(page, 'Save structure');
    await press(page, 'Archive Evening');
    await see(panel(page, 'Archived')).toContainText('Evening');
    await expectWellMade(page);
    await open(page, '/admin/tournaments/new');
    await see(page.getByRole('option', { name: /^Evening/ })).toHaveText(['Evening (copy)']);
  });

  test('the club’s chips give stacks, and a colour-up that reaches the event and its TV', async () => {
    const page = await club.visit('/admin/structures/chips', 'phone', club.adminId);
    await fill(page, { 'Chip 1 count': '200', 'Chip 2 count': '200', 'Chip 3 count': 'lots' });
    await press(page, 'Save the chip set');
    await see(page.getByText('Enter a whole number')).toBeVisible();
    await fill(page, { 'Chip 3 count': '100' });
    await press(page, 'Save the chip set');
    await fill(page, { Players: '10' });
    await press(page, 'Generate levels');
    await see(page.getByText('cannot make stacks of 10,000 for 10 players')).toBeVisible();
    await press(page, '5,000');
    await see(page.getByRole('region', { name: 'Stacks of 5,000' })).toContainText(
      'Colour up the 25s',
    );
    await expectWellMade(page);
    await fill(page, { 'Break 1 chips to colour up': '5 and 10' });
    await press(page, 'Save structure');
    await see(page.getByRole('heading', { name: 'Blind structures' })).toBeVisible();
    ok(await saveChipSet(club, club.adminId, []));

    const structureId = (await listStructures(club.db.sql)).at(-1).id;
    const tournamentId = await club.event({ format: 'in_person', structureId });
    for (const userId of [await club.member(), await club.member()])
      ok(await register(club, { tournamentId, userId }));
    const tv = await club.visit(`/tournaments/${tournamentId}?tab=structure`);
    await see(tv.getByRole('table', { name: 'Blinds' })).toContainText('Colour up the 5s and 10s');
    await open(tv, `/tournaments/${tournamentId}/clock`);
    await open(page, `/admin/tournaments/${tournamentId}`);
    await page.getByRole('link', { name: 'Run the night' }).click();
    await press(page, 'Draw seats');
    await press(page, 'Draw the seats');
    await see(tv.getByText(/^Colour up the 5s and 10s after level \d+$/)).toBeVisible();
  });

  test('a workbook is refused, chosen from, previewed, edited and exported', async () => {
    const page = await club.visit('/admin/structures/import', 'desktop', club.adminId);
    async function upload(bytes: Uint8Array) {
      await field(page, 'File').setInputFiles({
        name: 'a.xlsx',
        mimeType: '',
        buffer: Buffer.from(bytes),
      });
      await press(page, 'Preview');
    }
    const sheet = (...level: number[]) => ({ rows: [['SB', 'BB', 'Ante', 'Min'], level] });

    await upload(new Uint8Array(2 ** 20 + 1));
    await expectRefused(page, 'File', /larger than 1 MB/);
    await upload(workbook({ Slow: sheet(20, 10, 0, 5) }));
    await expectRefused(page, 'File', /Row 2: the small blind \(20\) is over/);
    await upload(workbook({ Slow: sheet(5, 10, 0, 20), Fast: sheet(50, 100, 100, 3) }));
    await field(page, 'Sheet').selectOption('Fast');
    await press(page, 'Preview');

    await fill(page, { Name: 'Fast "one"' });
    await press(page, 'Save structure');
    await expectRefused(page, 'Antes are paid by', /Choose who pays/);
    await expectWellMade(page);
    await field(page, 'Antes are paid by').selectOption('big-blind');
    await press(page, 'Save structure');

    await follow(page, 'Edit Fast "one"');
    await press(page, 'Add level');
    await press(page, 'Save structure');
    await follow(page, 'Edit Fast "one"');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      follow(page, 'Export CSV'),
    ]);
    expect(download.suggestedFilename()).toBe('Fast-one.csv');
    expect(read(await readFile(await download.path()))).toBe('50/100/100@3 80/160/160@3');
  });

  test('a sheet with unknown headings is read once the owner says what is what', async () => {
    const page = await club.visit('/admin/structures/import', 'phone', club.adminId);
    await fill(page, { 'Or paste the levels': 'Mała;Duża;Stół;Kto\n5;10;10;Ola\n10;20;20;Ela' });
    await press(page, 'Preview');
    await field(page, 'Column “Mała”').selectOption('Small blind');
    await field(page, 'Column “Duża”').selectOption('Big blind');
    await field(page, 'Column “Stół”').selectOption('Ante');
    await field(page, 'Kind of ante').selectOption('big-blind');
    await fill(page, { 'Minutes a level': 'soon' });
    await press(page, 'Preview');
    await expectRefused(page, 'Minutes a level', /number of minutes/);
    await expectWellMade(page);
    await fill(page, { 'Minutes a level': '12' });
    await press(page, 'Preview');
    await see(field(page, 'Level 2 small blind')).toHaveValue('10');
    await see(field(page, 'Antes are paid by')).toHaveValue('big-blind');
    await see(page.getByText(/^The column "Kto".* was left out/)).toBeVisible();
  });

  test('a private event keeps what was typed when refused, and is copied with its door', async () => {
    const [guest, stranger] = [await club.member('Guest'), await club.member('Stranger')];
    const page = await club.visit('/admin/tournaments/new', 'phone', club.adminId);
    await fill(page, {
      Name: 'Private',
      'Buy-in': '2,50',
      Guarantee: '100',
      'If this many enter': '10',
    });
    await see(panel(page, 'Preview')).toContainText(
      /Cost of the guarantee75.*Covered from40 entries/,
    );
    await see(page.getByRole('group', { name: 'Ladder' })).toHaveText('1st502nd303rd20');

    await page.getByText('Who may enter').click();
    await field(page, 'Ask for a password').check();
    await field(page, 'Let in named members only').check();
    await field(page, 'Guest').check();
    await page.getByText('Field and late entry').click();
    await fill(page, { 'Event password': 'river', 'Fewest players': '9', 'Most entries': '4' });
    await page.getByText('Field and late entry').click();
    await press(page, 'Create tournament');
    await expectRefused(page, 'Fewest players', /above the maximum/);
    await see(field(page, 'Fewest players')).toBeFocused();
    await see(field(page, 'Buy-in')).toHaveValue('2,50');
    await expectWellMade(page);
    await fill(page, { 'Fewest players': '3' });
    const first = await submitted(page, 'Create tournament');

    await follow(page, 'Copy');
    const copy = await submitted(page, 'Create tournament');
    expect(copy).toMatchObject({ buyInCents: 250, startsAt: first.startsAt + 7 * 86_400_000 });
    const enter = (userId, password) => register(club, { tournamentId: copy.id, userId, password });
    expect(await enter(stranger, 'river')).toMatchObject({ refusal: 'not-invited' });
    expect(await enter(guest, 'turn')).toMatchObject({ refusal: 'wrong-password' });
    expect(await enter(guest, 'river')).toMatchObject({ ok: true });

    await follow(page, 'Edit');
    await see(field(page, 'Buy-in')).not.toBeEditable();
    await fill(page, { Name: 'Renamed' });
    expect(await submitted(page, 'Save changes')).toMatchObject({
      name: 'Renamed',
      hasPassword: true,
    });
    await act(page, 'Unregister Guest', {}, 'Unregister them');
    await see(page.getByRole('list', { name: 'Feed' })).toContainText('unregistered Guest');
    await expectWellMade(page);
  });

  test('a satellite is linked to its target, and a sit-and-go template opens one', async () => {
    const targetId = await club.event({ name: 'Main', buyInCents: 10_000, startsAt: inHours(30) });
    const page = await club.visit(`/admin/tournaments/${targetId}`, 'desktop', club.adminId);
    const inDays = (days: number) => wallClockOf(inHours(24 * days).getTime(), 'UTC');
    await follow(page, 'Add a satellite');
    await fill(page, { 'Buy-in': '5', 'Guaranteed seats': '2', Start: inDays(2) });
    await press(page, 'Create tournament');
    await expectRefused(page, 'Wins seats in', /must start after its satellite/);
    await fill(page, { Start: inDays(1) });
    expect(await submitted(page, 'Create tournament')).toMatchObject({
      targetId,
      guaranteeCents: 20_200,
    });

    await open(page, '/admin/templates/new');
    await field(page, 'Kind').selectOption('Sit-and-go');
    await fill(page, { Name: 'Duel', Players: '2' });
    await press(page, 'Save template');
    await see(page.getByRole('link', { name: 'open now' })).toBeVisible();
    await expectWellMade(page);
    await act(page, 'Delete Duel', {}, 'Delete the template');
    await see(page.getByText('No templates yet')).toBeVisible();
  });

  test('a director starts an overdue event and cancels it, and a member can do neither', async () => {
    const [director, member] = [await club.member(), await club.member()];
    const id = await club.event({ name: 'Missed' });
    await addBots(club, id, 12);
    await club.db.sql`update profiles set role = 'director' where id = ${director}`;
    await club.db
      .sql`update tournaments set overdue = true, starts_at = ${inHours(-1)} where id = ${id}`;

    const { request } = await club.device('desktop', member);
    const post = { form: { intent: 'start-now' }, headers: { origin: club.room.url } };
    for (const path of [
      `tournaments/${id}/act`,
      'tournaments/new',
      'templates/new',
      'structures/new',
    ]) {
      expect((await request.post(`/admin/${path}`, post)).status(), path).toBe(403);
    }
    expect((await request.get('/admin/member-search')).status()).toBe(403);

    const page = await club.visit('/admin', 'phone', director);
    await see(page.getByRole('navigation', { name: 'Admin' })).toHaveText('EventsPeople');
    await see(page.getByRole('alert')).toContainText('Missed. It fell due while the room was off');
    await expectWellMade(page);
    await follow(page, 'See to it');
    await act(page, 'Start now', {}, 'Start it');
    await see(panel(page, 'Table 2')).toContainText(/acted \d+ s ago/);
    await expectWellMade(page);

    await follow(page, 'Cancel the event');
    await see(panel(page, 'Refund everybody')).toContainText('132 credits in all');
    await see(page.getByRole('row')).toHaveCount(1 + 12);
    await expectWellMade(page);
    await press(page, 'Cancel and refund');
    expect(await submitted(page, 'Yes, cancel it')).toMatchObject({ status: 'cancelled' });
  });
});
