import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { register } from '../../../club/entries/register';
import { ok } from '../../db/club';
import { expectAccessible } from '../../support/accessibility';
import { lacks } from '../../support/programs';
import { fill, open, press, see, useClubRoom } from '../club-room';
import { layoutFaults } from './layout-faults';
import {
  action,
  eventFor,
  finishOf,
  members,
  seatOf,
  strike,
  takeSeats,
  turnOf,
  type Member,
  type Player,
} from './seat';

const promptOf = (page: Page, name = 'Rebuy') => page.getByRole('group', { name, exact: true });

/** Both put in all their chips until one is asked to rebuy, who is returned, or the event is over. */
async function shoveUntilBroke(players: Player[]): Promise<Player | undefined> {
  for (;;) {
    let seen: boolean[][] = [];
    await see(async () => {
      const shows = ({ page }: Player) =>
        Promise.all([turnOf, promptOf, finishOf].map((part) => part(page).isVisible()));
      seen = await Promise.all(players.map(shows));
      expect(seen.flat()).toContain(true);
    }).toPass({ intervals: [100], timeout: 90_000 });
    const toAct = players[seen.findIndex(([turn]) => turn)];
    if (!toAct) return players[seen.findIndex(([, asked]) => asked)];
    const mayRaise = await action(toAct.page, /^(Bet|Raise to|All-in) \d/).isVisible();
    await strike(toAct.page, ...(mayRaise ? ['5', 'r'] : ['c']));
  }
}

describe.skipIf(lacks('chromium', 'the bounty and rebuy tests'))('bounties and rebuys', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.1' });
  const onPhone = ({ id }: Member) => club.device('phone', id);

  test('an admin sets them, a player rebuys, and the winner collects', async () => {
    const admin = await club.visit('/admin/tournaments/new', 'desktop', club.adminId);
    await admin.getByLabel('Kind').selectOption('Sit-and-go');
    for (const part of [/^Bounties/, /^Rebuys and add-on/, /^Clocks/]) {
      await admin.locator('summary').filter({ hasText: part }).click();
    }
    await fill(admin, {
      ...{ Name: 'Headhunters', Players: '2', 'Buy-in': '10', Bounty: '11', 'Time to act': '300' },
      ...{ 'Rebuy period': '60', 'Most rebuys': '1', 'Rebuy price': '8', 'Rebuy chips': '5000' },
    });
    await admin.getByLabel(/^Progressive/).check();
    await press(admin, /^Create/);
    await see(admin.getByText('so it can be at most 10.')).toBeVisible();
    await fill(admin, { Bounty: '4' });
    await press(admin, /^Create/);
    await admin.waitForURL(/tournaments\/[0-9a-f-]{36}/);
    const [id] = /[0-9a-f-]{36}/.exec(admin.url());
    await open(admin, '/');
    await see(admin.getByRole('listitem').getByText('4 progressive bounty · Rebuys')).toBeVisible();

    const field = await members(club, 'Ada', 'Bo');
    for (const { id: userId } of field) ok(await register(club, { tournamentId: id, userId }));
    const players = await takeSeats(id, field, onPhone);
    await see(seatOf(players[0].page, 'Bo').getByRole('img', { name: 'Bounty 4' })).toBeVisible();

    const broke = await shoveUntilBroke(players);
    const other = players.find((player) => player !== broke);
    await see(other.page.getByText(`Waiting for ${broke.name} to rebuy or leave.`)).toBeVisible();
    await see(promptOf(broke.page).getByRole('timer')).toHaveText(/^\d:\d\d$/);
    expect(await layoutFaults(broke.page)).toEqual([]);
    await expectAccessible(broke.page);
    await broke.page.route('**/chips.data', (route) => route.abort(), { times: 1 });
    await press(broke.page, 'Rebuy for 8');
    await see(promptOf(broke.page)).toContainText('It is safe to try again.');
    club.forgiveErrors(/net::ERR_FAILED/);
    await press(broke.page, 'Rebuy for 8');
    await see(promptOf(broke.page)).toBeHidden();

    const second = await shoveUntilBroke(players);
    if (second) await press(second.page, 'Leave');
    for (const { page } of players) await see(finishOf(page)).toBeVisible();
    const results = await Promise.all(players.map(({ page }) => finishOf(page).innerText()));
    const winner = players[results.findIndex((text) => text.includes('You won!'))];
    await see(finishOf(winner.page)).toContainText('20 credits, and 8 credits in bounties');

    await open(admin, `/tournaments/${id}`);
    await see(admin.getByRole('table', { name: 'Standings' })).toContainText(
      '1 knockout · 8 in bounties',
    );
  });

  test('an admin makes a mixed event, which is played in Omaha and hi-lo to its payout', async () => {
    const admin = await club.visit('/admin/tournaments/new', 'desktop', club.adminId);
    await admin.getByLabel('Kind').selectOption('Sit-and-go');
    await admin
      .locator('summary')
      .filter({ hasText: /^Clocks/ })
      .click();
    await fill(admin, {
      Name: 'Two ways',
      Players: '2',
      'Starting stack': '400',
      'Buy-in': '10',
      'Time to act': '300',
    });
    await admin.getByLabel('Game', { exact: true }).selectOption('Mixed, changing by level');
    await admin.getByLabel('Levels 1, 3, 5…').selectOption('Omaha');
    await press(admin, /^Create/);
    await see(admin.getByText('needs at least two different games')).toBeVisible();
    await admin.getByLabel('Levels 2, 4, 6…').selectOption('Omaha hi-lo');
    await press(admin, /^Create/);
    await admin.waitForURL(/tournaments\/[0-9a-f-]{36}/);
    const [id] = /[0-9a-f-]{36}/.exec(admin.url());
    await open(admin, `/tournaments/${id}?tab=structure`);
    await see(admin.getByText(/^Mixed: Omaha, Omaha hi-lo · .*Sit-and-go/)).toBeVisible();
    await see(admin.getByRole('cell', { name: '50/100 Omaha hi-lo', exact: true })).toBeVisible();

    const field = await members(club, 'Eve', 'Flo');
    for (const { id: userId } of field) ok(await register(club, { tournamentId: id, userId }));
    const players = await takeSeats(id, field, onPhone);
    const [{ page, name }, rival] = players;
    await see(page.getByRole('region', { name: 'Table' })).toContainText('Pot-limit Omaha');
    await see(seatOf(page, name).getByRole('img', { name: / of / })).toHaveCount(4);
    await action(page, 'Pot').tap();
    await action(page, 'Raise to 150').tap();
    await strike(rival.page, 'c');
    await see(seatOf(page, name).getByRole('img', { name: /, plays$/ })).toHaveCount(2);
    expect(await layoutFaults(rival.page)).toEqual([]);
    await expectAccessible(rival.page);

    const form = { intent: 'set-level', level: '2' };
    await admin.request.post(`/admin/tournaments/${id}/act`, { form });
    await see(page.getByRole('group', { name: 'Blind clock' })).toContainText(/Level 2.*hi-lo/);
    await strike(rival.page, '1', 'r');
    await strike(page, 'f');
    await see(page.getByText('Pot-limit Omaha hi-lo')).toBeVisible();
    await shoveUntilBroke(players);
    for (const each of players) await see(finishOf(each.page)).toBeVisible();
    const results = await Promise.all(players.map((each) => finishOf(each.page).innerText()));
    expect(results.filter((text) => /You won![^]*20 credits/.test(text))).toHaveLength(1);

    await finishOf(page)
      .getByRole('link', { name: /^Replay/ })
      .click();
    await press(page, 'To the end');
    await see(seatOf(page, rival.name).getByRole('img', { name: / of / })).toHaveCount(4);
    await see(page.locator('[data-part=result]')).toContainText(/ low$/);
  });

  test('the add-on is offered in its break, and a rebuy to a stack under the threshold', async () => {
    const field = await members(club, 'Cy', 'Di');
    const id = await eventFor(club, field, {
      ...{
        rebuySeconds: 1,
        maxRebuys: 1,
        rebuyCents: 800,
        rebuyChips: 5000,
        rebuyThreshold: 30_000,
      },
      ...{ addOnCents: 500, addOnChips: 15_000, addOnSeconds: 600 },
    });
    const [{ page, name }, rival] = await takeSeats(id, field, onPhone);
    await see(page.getByRole('group', { name: 'Blind clock' }).first()).toContainText(
      'Add-on break',
    );
    await strike(page, 'f');

    await see(promptOf(page, 'Add on').getByRole('timer')).toBeVisible();
    const clockOf = (seat: Page) => seat.getByRole('group', { name: 'Blind clock' }).first();
    await see(clockOf(page)).toContainText('2nd of 2');
    await press(page, 'Add on for 5');
    await see(seatOf(page, name)).toContainText('24,975');
    await see(clockOf(page)).toContainText('1st of 2');
    await see(clockOf(rival.page)).toContainText('2nd of 2');
    await promptOf(page).getByRole('button', { name: 'No thanks' }).click();
    await press(page, 'Rebuy: 5,000 chips for 8');
    await press(page, 'Press again to buy 5,000 chips for 8');
    await see(seatOf(page, name)).toContainText('29,975');

    // The prompt follows a wallet that changes elsewhere.
    await see(promptOf(rival.page, 'Add on')).toContainText('You have 989 credits');
    const form = { intent: 'register' };
    await rival.page.request.post(`/tournaments/${await club.event()}/entry`, { form });
    await see(promptOf(rival.page, 'Add on')).toContainText('You have 978 credits');

    // A second seat calls, the add-on calls from behind its tab, and the first call ends with its event.
    const free = { name: 'Second', buyInCents: 0, feeCents: 0 };
    const second = await eventFor(club, field, free);
    await see(page.getByText(/^(You have a seat|Your turn) in Second$/)).toBeVisible();
    await rival.page.getByRole('link', { name: 'Play both' }).tap();
    await rival.page.getByRole('button', { name: /^Second/ }).tap();
    await see(rival.page.getByRole('button', { name: /^Friday ?: your turn$/ })).toBeVisible();
    const admin = await club.device('phone', club.adminId);
    await admin.request.post(`/admin/tournaments/${second}/act`, {
      form: { intent: 'cancel', how: 'refund' },
    });
    await see(page.getByText(/ in Second$/)).toBeHidden();
  });
});
