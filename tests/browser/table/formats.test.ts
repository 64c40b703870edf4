import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { register } from '../../../club/entries/register';
import { createStructure } from '../../../club/structures/save';
import { ok } from '../../db/club';
import { lacks } from '../../support/programs';
import {
  expectWellMade,
  fill,
  open,
  press,
  SCREENS,
  see,
  useClubRoom,
  type Screen,
} from '../club-room';
import { recordTexts } from '../timing';
import { finishOf, members, seatOf, shoveUntilBust, strike, takeSeats } from './seat';

const entryOf = (page: Page) => page.getByRole('region', { name: 'Your entry' });

async function confirm(page: Page, button: string, confirmation: string): Promise<void> {
  await press(page, button);
  await press(page, confirmation);
  await see(page.getByRole('dialog')).toBeHidden();
}

describe.skipIf(lacks('chromium', 'the formats’ tests'))('formats', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.1' });

  /** Through the owner's form, whose page is then the event's floor. */
  async function create(screen: Screen, name: string, choose: (page: Page) => Promise<unknown>) {
    const floor = await club.visit('/admin/tournaments/new', screen, club.adminId);
    await fill(floor, { Name: name, 'Buy-in': '10' });
    await floor.getByText('Clocks', { exact: true }).click();
    await fill(floor, { 'Time to act': '300' });
    await choose(floor);
    await expectWellMade(floor);
    await press(floor, 'Create tournament');
    await floor.waitForURL(/tournaments\/[0-9a-f-]{36}$/);
    return { floor, id: floor.url().slice(-36) };
  }

  test('a bracket is drawn live, and whoever has the bye watches and is called back', async () => {
    const { floor, id } = await create('desktop', 'Heads-up Cup', async (page) => {
      await page.getByLabel('Seats at a table').selectOption('2');
      await page.getByLabel('Format').selectOption('shootout');
      await see(page.getByText('With two seats this is a heads-up bracket')).toBeVisible();
    });
    const field = await members(club, 'Ana', 'Ben', 'Cyd');
    for (const { id: userId } of field) ok(await register(club, { tournamentId: id, userId }));
    await confirm(floor, 'Start now', 'Start it');
    const seated = await takeSeats(id, field, ({ id, name }) =>
      club.device(name === 'Ana' ? 'desktop' : 'phone', id),
    );
    const [{ userId: byeId }] = await club.db
      .sql`select user_id from tournament_entries where tournament_id = ${id} and table_number = 1`;
    const bye = seated.find((player) => player.id === byeId);
    const pair = seated.filter((player) => player !== bye);
    await see(bye.page.getByText('You are through to round 2.')).toBeVisible();
    await expectWellMade(bye.page);
    await bye.page.getByRole('combobox', { name: /table/i }).selectOption('2');
    await see(seatOf(bye.page, pair[0].name)).toBeAttached();

    const rail = await club.visit(`/tournaments/${id}`, 'phone');
    const round = (name: string) => rail.getByRole('list', { name, exact: true });
    await see(round('Round 1')).toContainText(`${bye.name}Bye`);
    const waiting = await club.visit(`/tournaments/${id}`, 'phone', bye.id);
    await see(entryOf(waiting)).toContainText('You are through to round 2');
    await see(waiting.getByRole('region', { name: 'Your seat' })).toContainText('You are still in');
    await waiting.close();
    await see(round('Round 1').getByRole('link', { name: 'Watch table 2' })).toBeVisible();
    await expectWellMade(rail);

    const third = await shoveUntilBust(club, pair);
    await see(finishOf(third.page)).toContainText('You finished 3rd');
    await see(bye.page.getByText('Waiting for round 2.')).toBeVisible();
    await see(round('Final')).toContainText(bye.name);
    await expectWellMade(bye.page);
    await see(floor.getByRole('button', { name: 'Time of round 2' })).toBeVisible();
    await expectWellMade(floor);
    await confirm(floor, 'Start round 2 now', 'Start it');

    const finalists = seated.filter((player) => player !== third);
    const second = await shoveUntilBust(club, finalists);
    const winner = finalists.find((player) => player !== second);
    await see(finishOf(winner.page)).toContainText(/You won!\s*30 credits/);
    await see(round('Final')).toContainText(`${winner.name}Won`);
    await rail.setViewportSize(SCREENS.desktop.viewport);
    await expectWellMade(rail);
  });

  test('flights are one event, from one form to a final day with envelopes', async () => {
    const levels = [
      { level: 1, small: 25, big: 50, ante: 0, duration: 0.05 },
      { level: 2, small: 50, big: 100, ante: 0, duration: 30 },
    ];
    ok(await createStructure(club, club.adminId, { name: 'Brief', levels }));
    const { floor, id } = await create('phone', 'Main Event', async (page) => {
      await page.getByLabel('Blind structure').selectOption({ label: 'Brief' });
      await page.getByLabel('Format').selectOption('flights');
      await page.getByText('Bounties', { exact: true }).click();
      await page.getByLabel(/^Mystery/).check();
      await fill(page, {
        'Levels in a flight': '1',
        Bounty: '4',
        'Players left when the envelopes come out': '2',
      });
    });
    const field = await members(club, 'Dee', 'Eli');
    ok(await register(club, { tournamentId: id, userId: field[0].id }));
    const lobby = await club.visit(`/tournaments/${id}`, 'desktop', field[1].id);
    await press(lobby, 'Register');
    await lobby.getByLabel('Flight', { exact: true }).selectOption('1');
    await expectWellMade(lobby);
    await press(lobby, 'Confirm');
    await see(entryOf(lobby)).toContainText('You are registered for flight 1');

    await confirm(floor, 'Start now', 'Start it');
    await lobby.waitForURL(/play$/);
    const players = await takeSeats(id, field, async (member) =>
      member === field[1] ? lobby : club.device('phone', member.id),
    );
    const [first, other] = players;
    await see(first.page.getByRole('timer').first()).toHaveText('0:00');
    await strike(first.page, 'f');
    await see(
      first.page.getByText('You are through to the final day with 9,975 chips.'),
    ).toBeVisible();
    await expectWellMade(first.page);

    await open(other.page, `/tournaments/${id}`);
    await see(entryOf(other.page)).toContainText('You have 10,025 chips for the final day.');
    await see(other.page.getByRole('table', { name: 'Qualifiers' })).toContainText(
      `${first.name}19,975`,
    );
    await see(other.page.getByRole('region', { name: 'Your seat' })).toBeHidden();
    await expectWellMade(other.page);
    const home = await club.visit('/', 'phone', first.id);
    await see(home.getByRole('listitem').filter({ hasText: 'Main Event' })).toContainText(
      /2 flights.*You have qualified.*flight 2 in/,
    );
    await expectWellMade(home);
    await home.close();

    await see(floor.getByRole('table', { name: 'Qualifiers and later flights' })).toBeVisible();
    await expectWellMade(floor);
    await see(other.page.getByRole('link', { name: 'Add to calendar' })).toBeVisible();
    await confirm(floor, 'Start flight 2 now', 'Start it');
    await confirm(floor, 'Start the final day now', 'Start it');
    await other.page.waitForURL(/play$/);
    const rail = await club.visit(`/tournaments/${id}`, 'phone');
    await see(rail.getByRole('list', { name: 'Envelopes' })).toHaveText(
      /6\s*unopened\s*2\s*unopened/,
    );
    await expectWellMade(rail);
    await open(rail, `/tournaments/${id}/tables/0`);
    await see(seatOf(rail, first.name)).toBeAttached();

    const announced = await recordTexts(rail.locator('body'), '[role=status]');
    const loser = await shoveUntilBust(club, players);
    await see
      .poll(announced)
      .toContainEqual(expect.stringContaining('opens an envelope for knocking out'));
    await expectWellMade(rail);
    await see(finishOf(players.find((player) => player !== loser).page)).toContainText(
      '12 credits, and 8 credits in bounties',
    );
  });
});
