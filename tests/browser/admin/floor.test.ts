import { describe, expect, test } from 'vitest';
import { transact } from '../../../club/command';
import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { actOnFloor } from '../../../club/floor/perform';
import { closeSeason } from '../../../club/seasons/close';
import { createSeason } from '../../../club/seasons/save';
import { createStructure, editStructure } from '../../../club/structures/save';
import { readBalance } from '../../../db/credits/wallet';
import { updateClub } from '../../../db/settings/club';
import { findTournament } from '../../../db/tournaments/details';
import { inHours, ok } from '../../db/club';
import { dealer } from '../../db/dealer';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';
import { act, expectRefused, field, follow, panel } from './steps';

describe.skipIf(lacks('chromium', 'the floor’s pages'))('the floor’s pages', () => {
  const club = useClubRoom();
  const details = (id: string) => findTournament(club.db.sql, id);
  const manage = (id: string, page = '') =>
    club.visit(`/admin/tournaments/${id}${page}`, 'phone', club.adminId);

  test('a guarantee is priced without the bounties, and a form left open undoes nothing', async () => {
    const id = await club.event({ bountyCents: 400 });
    ok(await addBots(club, id, 4));
    const { startsAt } = await details(id);
    const [form, floor] = [await manage(id, '/edit'), await manage(id)];
    await press(floor, 'Raise guarantee');
    await fill(floor, { 'New guarantee': '300' });
    await see(floor.getByRole('dialog')).toContainText('the house adds 276.');
    await press(floor, 'Raise it');
    await act(floor, 'Delay', { Minutes: '30' }, 'Delay it');

    await fill(form, { Name: 'Saturday', Guarantee: '400' });
    await press(form, 'Save changes');
    await expectRefused(form, 'Guarantee', /Somebody changed this/);
    await press(form, 'Save changes');
    await form.waitForURL(`**/admin/tournaments/${id}`);
    expect(await details(id)).toMatchObject({
      name: 'Saturday',
      guaranteeCents: 40_000,
      startsAt: startsAt + 30 * 60_000,
    });
  });

  test('a member is told who entered them, and a target’s satellite is sent elsewhere', async () => {
    const priced = { buyInCents: 7000, feeCents: 0 };
    const main = await club.event({ ...priced, name: 'Main', startsAt: inHours(5) });
    const later = await club.event({ ...priced, name: 'Later', startsAt: inHours(9) });
    const feeder = await club.event({ name: 'Feeder', type: 'SATELLITE', targetId: main });
    const memberId = await club.member();
    ok(await actOnFloor(club, club.adminId, main, { intent: 'register', memberId }));
    const own = await club.visit('/wallet', 'phone', memberId);
    await see(panel(own, 'Entered by the staff')).toContainText(
      'Owner entered you in Main, at a price of 70 credits',
    );
    await expectWellMade(own);
    await press(own, 'OK');
    await see(panel(own, 'Entered by the staff')).toBeHidden();

    const page = await manage(main, '/cancel');
    await see(page.getByText('Seats in this event are on sale in Feeder.')).toBeVisible();
    await press(page, 'Cancel and refund');
    await page.getByLabel('Move the seats to Later').check();
    await expectWellMade(page);
    await press(page, 'Yes, cancel it');
    await expect.poll(async () => (await details(feeder)).targetId).toBe(later);
  });

  test('the holder of a season’s ticket is not told of a refund when its final is off', async () => {
    const [played, finalId] = [await club.event(), await club.event()];
    const players = [await club.member(), await club.member()];
    const terms = {
      name: 'Winter',
      firstDay: '2020-01-01',
      lastDay: '2999-12-31',
      ticketPlaces: 1,
      finalId,
    };
    const season = ok(await createSeason(club, club.adminId, terms));
    for (const userId of players) ok(await register(club, { tournamentId: played, userId }));
    // In one step, so that the room never finds it in play.
    await transact(club, async ({ db }) => {
      await dealer(db, played).seat();
      await dealer(db, played).finish([players[1]], [players[0]]);
    });
    await expect.poll(async () => (await details(played)).status).toBe('completed');
    const { winnerIds } = ok(
      await closeSeason(club, { adminId: club.adminId, seasonId: season.id }),
    );
    ok(await actOnFloor(club, club.adminId, finalId, { intent: 'cancel', how: 'refund' }));
    const page = await club.visit(`/tournaments/${finalId}`, 'phone', winnerIds[0]);
    await see(page.getByText('Your season ticket was for this event only.')).toBeVisible();
  });

  test('open forms neither take up a colleague’s levels nor hide their change', async () => {
    const level = { level: 1, small: 5, big: 10, ante: 0, duration: 20 };
    const levels = Array.from({ length: 20 }, (_, index) => ({ ...level, level: index + 1 }));
    const { id: structureId } = ok(
      await createStructure(club, club.adminId, { name: 'House', levels }),
    );
    const id = await club.event({ structureId });
    const event = await manage(id, '/edit');
    const structure = await club.visit(`/admin/structures/${structureId}`, 'phone', club.adminId);
    const settings = await club.visit('/admin/credits', 'phone', club.adminId);
    ok(
      await editStructure(club, club.adminId, structureId, { levels: [{ ...level, duration: 3 }] }),
    );
    await updateClub(club.db.sql, { refillPeriod: 'week', refillToCents: 5000 });

    await fill(event, { Name: 'Renamed' });
    await press(event, 'Save changes');
    await event.waitForURL(`**/admin/tournaments/${id}`);
    expect((await details(id)).levels).toEqual(levels);
    await press(structure, 'Add level');
    await press(structure, 'Save structure');
    await see(structure.getByText('Somebody changed this')).toBeInViewport();
    await fill(settings, { 'Starting credits': '1,000.50' });
    await panel(settings, 'What members get').getByRole('button').click();
    await see(field(settings, 'Refill')).toHaveValue('week');
  });

  test('the clock takes 7:30 and shows the blinds, and Copy keeps the scheduled hour', async () => {
    const startsAt = new Date(Math.floor(inHours(30).getTime() / 60_000) * 60_000);
    const id = await club.event({ startsAt, actionSeconds: 600 });
    for (const userId of [await club.member('Ada'), await club.member(), await club.member()]) {
      ok(await register(club, { tournamentId: id, userId }));
    }
    const page = await manage(id);
    await act(page, 'Start now', {}, 'Start it');
    await see(page.getByRole('button', { name: 'Pause play' })).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    for (const name of ['Pause play', 'Announce']) {
      await see(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    }
    await press(page, 'Pause play');
    await press(page, 'Level and time');
    await fill(page, { Level: '4', 'Time left': '7:30' });
    await see(field(page, 'Level')).toHaveAccessibleDescription(/Blinds of 100\/200/);
    await press(page, 'Set the clock');
    await see(page.getByRole('list', { name: 'Feed' })).toContainText(
      'set level 4, with 7:30 left',
    );

    await open(page, `/admin/tournaments/new?copy=${id}`);
    await see(field(page, 'Start')).toHaveValue(
      new RegExp(`T${startsAt.toISOString().slice(11, 16)}$`),
    );
  });

  test('credits for chosen members are previewed, and an edit asks for a new preview', async () => {
    const id = await club.member('Bulk Betty');
    const before = await readBalance(club.db.sql, id);
    const page = await club.visit('/admin/members', 'phone', club.adminId);
    await follow(page, 'Bulk credits');
    await field(page, 'For').selectOption('chosen');
    await field(page, 'Bulk Betty').check();
    await fill(page, { Amount: '5', Reason: 'A raffle' });
    await press(page, 'Preview');
    await see(page.getByRole('table', { name: 'Changes' })).toContainText('+5');
    await fill(page, { Amount: '7' });
    await press(page, 'Preview');
    await press(page, 'Confirm for 1 member');
    await see(page.getByRole('status')).toContainText('Changed the credits of 1 member.');
    expect(await readBalance(club.db.sql, id)).toBe(before + 700);
    await open(page, '/admin/members?order=seen');
    await see(page.getByRole('row', { name: /Owner/ })).toContainText(/Today|Yesterday/);
    await see(page.getByRole('row', { name: /Betty/ })).toContainText('Never');
  });

  test('a template’s new time asks about its events, and its page says whose time it is', async () => {
    const page = await club.visit('/admin/templates/new', 'phone', club.adminId);
    // Both times are hours away, so that no event starts before it is moved.
    const hour = new Date().getUTCHours() < 14 ? 20 : 10;
    await fill(page, { Name: 'Nightly', Start: `${hour}:00` });
    for (const day of await page.locator('input[name="weekdays[]"]').all()) await day.check();
    await press(page, 'Save template');
    await page.waitForURL('**/admin/templates');
    // This browser is in Tokyo, which is nine hours ahead.
    await see(page.getByRole('main')).toContainText('UTC');
    await see(page.getByRole('main').locator('time')).toContainText(
      hour === 20 ? /8:00\sPM|20:00/ : /10:00/,
    );
    const made = () => club.db.sql`select starts_at from tournaments where name = 'Nightly'`;
    await expect.poll(async () => (await made()).length).toBeGreaterThan(5);

    await follow(page, 'Edit Nightly');
    await fill(page, { Start: `${hour + 1}:00` });
    await press(page, 'Save template');
    await page.getByLabel('Move them to the new schedule').check();
    await expectWellMade(page);
    await press(page, 'Save with this choice');
    await page.waitForURL('**/admin/templates');
    expect(new Set((await made()).map(({ startsAt }) => startsAt.getUTCHours()))).toEqual(
      new Set([hour + 1]),
    );
  });
});
