import { randomUUID } from 'node:crypto';
import type { Page, WebSocketRoute } from '@playwright/test';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NO_DEALER } from '../../../app/tournaments/feed/feed-sentence';
import { OWN_CARDS } from '../../../bench/phone/handset';
import { openTap, totalBytes } from '../../../bench/phone/tap';
import { adjustWallet } from '../../../club/credits/grants';
import { setAvatar } from '../../../club/pictures/avatar';
import { createSeason } from '../../../club/seasons/save';
import { editEvent } from '../../../club/tournaments/save';
import { listTickets } from '../../../db/credits/tickets';
import { readBalance } from '../../../db/credits/wallet';
import { SOCKET_PATH } from '../../../live/protocol';
import { STORAGE_FAULTS } from '../../../runtime/storage-fault';
import { ok } from '../../db/club';
import { expectAccessible } from '../../support/accessibility';
import { lacks } from '../../support/programs';
import { setReadOnly } from '../../support/read-only';
import { fill, open, press, see, useClubRoom } from '../club-room';
import {
  action,
  eventFor,
  finishOf,
  members,
  potOf,
  seatOf,
  shoveUntilBust,
  strike,
  takeSeats,
  turnOf,
  type Member,
} from './seat';

describe.skipIf(lacks('chromium', 'the tournament table tests'))('through a tournament', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.2' });
  const onPhone = ({ id }: Member) => club.device('phone', id);

  test('each player sees their finish, and sees it again on their return', async () => {
    const field = await members(club, 'Ada', 'Bo');
    const id = await eventFor(club, field);
    const dates = { firstDay: '2020-01-01', lastDay: '2999-12-31', eventTypes: ['SNG'] };
    ok(
      await createSeason(club, club.adminId, {
        name: 'Always',
        formula: 'linear',
        minEntries: 2,
        ...dates,
      }),
    );
    const next = await club.event();
    const players = await takeSeats(id, field, onPhone);
    const rail = await club.visit(`/tournaments/${id}/tables/0`);
    await see(potOf(rail)).toBeVisible();
    const loser = await shoveUntilBust(club, players);
    const [winner] = players.filter((player) => player !== loser);

    // A spectator is left with the winner, the last hand and the podium, also after a reload.
    const podium = rail.getByRole('region', { name: 'Podium' }).getByRole('listitem');
    for (const reloaded of [false, true]) {
      if (reloaded) await rail.reload();
      await see(podium).toHaveText([
        `${winner.name}1st 20 credits 2.00 points`,
        `${loser.name}2nd 1.00 points`,
      ]);
      if (!reloaded) await expectAccessible(rail);
      await press(rail, 'See the table');
      await see(seatOf(rail, winner.name)).toContainText('20,000');
      await see(rail.getByRole('region', { name: 'Table' }).locator('[data-card]')).toHaveCount(9);
      await see(rail.getByRole('main')).not.toContainText(`${winner.name} leaves the table`);
    }

    await see(finishOf(winner.page)).toHaveAccessibleName('You won!');
    await see(finishOf(winner.page)).toContainText('20 credits');
    await see(finishOf(loser.page)).toHaveAccessibleName('You finished 2nd');
    await see(
      finishOf(loser.page).getByRole('region', { name: 'Your last hand' }).getByRole('img'),
    ).toHaveCount(9);
    await see(finishOf(winner.page)).toContainText('2.00 points in Always');
    await see(finishOf(winner.page).getByRole('region', { name: 'Podium' })).toBeVisible();
    await expectAccessible(winner.page);

    await press(loser.page, 'Share');
    await see(loser.page.getByRole('dialog', { name: /^Share/ }).getByLabel('Message')).toHaveValue(
      `I finished 2nd of 2 in Friday. ${club.room.url}/tournaments/${id}`,
    );
    await press(loser.page, 'Done');
    await finishOf(loser.page).getByRole('link', { name: 'Play again' }).tap();
    await see(loser.page).toHaveURL(`/tournaments/${next}`);

    const later = await club.device('desktop', winner.id);
    await later.goto(`/tournaments/${id}/play`);
    await see(finishOf(later)).toContainText('20 credits');
    await finishOf(later).getByRole('link', { name: 'Lobby' }).click();
    await see(later).toHaveURL('/');
  });

  test('a broken table takes its player and its spectator along with no page load, and the loser re-enters', async () => {
    const field = await members(club, 'Cy', 'Di', 'Ed');
    const id = await eventFor(club, field, {
      type: 'MTT',
      seatsPerTable: 2,
      lateRegSeconds: 3600,
      maxReEntries: 1,
    });
    for (const { id: memberId } of field) {
      const gift = { type: 'ticket-grant', amountCents: 1100, reason: 'A gift' } as const;
      ok(await adjustWallet(club, { ...gift, adminId: club.adminId, memberId, key: randomUUID() }));
    }
    await club.startNow(id);
    const players = await takeSeats(id, field, onPhone);
    const visitor = await club.visit(`/tournaments/${id}`);
    await see(visitor.getByText(/^Closes in about .*, or after 2 more bust-outs$/)).toBeVisible();
    await open(visitor, '/');
    await see(visitor.getByRole('listitem').getByText(/^closes within \d/)).toBeVisible();
    await open(visitor, `/tournaments/${id}/tables/1`);
    await see(visitor.getByRole('option')).toHaveText(['Table 1', 'Table 2']);
    await visitor.getByRole('combobox', { name: 'Table to watch' }).selectOption('Table 2');
    await see(visitor).toHaveURL(/tables\/2$/);
    await expectAccessible(visitor);

    const pageLoads: string[] = [];
    for (const { page } of players) {
      page.on('request', (request) => {
        if (request.isNavigationRequest()) pageLoads.push(request.url());
      });
    }
    const explanation = /^Your table broke, and you have moved to table \d\.$/;
    const moved = Promise.any(
      players.map(({ page }) => page.getByText(explanation).innerText({ timeout: 0 })),
    );
    const loser = await shoveUntilBust(club, players);
    const left = players.filter((player) => player !== loser);
    const table = /\d/.exec(await moved)?.[0];
    await see(visitor).toHaveURL(`/tournaments/${id}/tables/${table}`);
    for (const page of [visitor, ...players.map((player) => player.page)]) {
      for (const { name } of left) await see(seatOf(page, name)).toBeAttached();
    }
    expect(pageLoads).toEqual([]);
    await see(visitor.getByRole('list', { name: 'Feed' })).toContainText(
      `${loser.name} is out in 3rd place`,
    );
    await see(potOf(visitor)).toHaveText('Pot 75');
    await see(visitor.locator('[data-seat] [data-suit]')).toHaveCount(0);

    await see(finishOf(loser.page)).toContainText('provisional');
    await loser.page.getByRole('button', { name: 'Keep watching' }).tap();
    await loser.page.getByRole('button', { name: 'My result' }).tap();
    await see(loser.page.getByRole('button', { name: 'Re-enter with a ticket' })).toBeEnabled();
    await loser.page.getByRole('button', { name: 'Re-enter for 11 credits' }).tap();
    await see(seatOf(loser.page, `${loser.name} \\(you\\)`)).toContainText('10,000');
    await see(finishOf(loser.page)).toBeHidden();
    expect(await listTickets(club.db.sql, loser.id)).toHaveLength(1);
  });

  test('with the socket down, a price that has risen is shown and not taken', async () => {
    const id = await club.event();
    const userId = await club.member();
    const page = await club.device('phone', userId);
    await page.routeWebSocket(`**${SOCKET_PATH}`, (socket) => socket.close());
    await open(page, `/tournaments/${id}`);
    await press(page, 'Register');
    ok(await editEvent(club, club.adminId, id, { buyInCents: 50_000 }));
    await see(page.getByRole('dialog')).toContainText('You pay11 credits');
    await press(page, 'Confirm');
    await see(page.getByRole('dialog')).toContainText('The price has changed');
    await see(page.getByRole('dialog')).toContainText('You pay501 credits');
    expect(await readBalance(club.db.sql, userId)).toBe(100_000);
    await press(page, 'Confirm');
    await see(page.getByRole('heading', { name: 'You are registered' })).toBeVisible();
  });

  test('pages that slept through the end of an event learn of it when they wake', async () => {
    const field = await members(club, 'Rae', 'Sol');
    const id = await eventFor(club, field);
    let asleep = false;
    const sockets: WebSocketRoute[] = [];
    const pages = await Promise.all(
      [['play', field[0].id], ['tables/0'], ['clock']].map(async ([path, userId]) => {
        const page = await club.device('desktop', userId);
        await page.routeWebSocket(`**${SOCKET_PATH}`, (socket) => {
          if (asleep) return socket.close();
          sockets.push(socket);
          socket.connectToServer();
        });
        await see(async () =>
          expect((await page.goto(`/tournaments/${id}/${path}`)).ok()).toBe(true),
        ).toPass();
        await see(page.getByRole('group', { name: 'Blind clock' }).first()).toBeVisible();
        return page;
      }),
    );
    const [player, spectator, tv] = pages;
    asleep = true;
    await Promise.all(sockets.map((socket) => socket.close()));
    const admin = await club.device('desktop', club.adminId);
    await admin.request.post(`/admin/tournaments/${id}/act`, {
      form: { intent: 'cancel', how: 'refund' },
    });
    await expect
      .poll(() => club.db.sql`select from tournaments where id = ${id} and status = 'cancelled'`)
      .toHaveLength(1);
    await expect
      .poll(
        () =>
          club.db
            .sql`select from private.lease_terms where expires_at > now() and tournament_id = ${id}`,
      )
      .toHaveLength(0);
    asleep = false;

    await see(player.getByRole('dialog')).toContainText('cancelled');
    await see(spectator.getByRole('list', { name: 'Feed' })).toContainText('cancelled');
    await see(spectator.getByRole('link', { name: 'Results' })).toBeVisible();
    await see(tv.getByText('The tournament is over')).toBeVisible();
    for (const page of pages)
      await see(page.getByRole('group', { name: 'Blind clock' })).toHaveCount(0);
  });

  test('a second event calls from the first, and the tables are tiled or tabbed', async () => {
    const [flo, gus] = await members(club, 'Flo', 'Gus');
    const first = await eventFor(club, [flo, gus], { name: 'First' });
    const page = await club.visit(`/tournaments/${first}/play`, 'desktop', flo.id);
    await see(potOf(page)).toBeVisible();
    await eventFor(club, [flo, gus], { name: 'Second' });
    await page.getByRole('link', { name: 'Play both' }).click();
    await eventFor(club, [flo, gus], { name: 'Third' });
    await eventFor(club, [flo, gus], { name: 'Fourth' });
    const tables = page.getByRole('region', { name: /^Table: / });
    await see(potOf(page)).toHaveText(Array(4).fill('Pot 75'));

    // Wherever Gus is to act he calls, so that all four tables wait for Flo.
    const rival = await club.device('phone', gus.id);
    await rival.goto('/play');
    await see(rival.getByRole('region', { name: /^Table: / })).toHaveCount(1);
    await see(async () => {
      if (await turnOf(rival).isVisible()) await strike(rival, 'c');
      expect(await turnOf(page).count()).toBe(4);
    }).toPass({ intervals: [100] });
    await expectAccessible(page);

    await action(page, /^Raise to/)
      .last()
      .click();
    await see(turnOf(page)).toHaveCount(3);
    await see(tables.last().getByRole('group', { name: 'Your turn' })).toBeHidden();
    await page.getByRole('button', { name: 'Show one at a time' }).click();
    await see(tables).toHaveCount(1);
    await see(turnOf(page)).toBeVisible();

    // A seat's card that stayed open in a hidden table would lock the one in front.
    await page.getByRole('button', { name: 'About Gus' }).click();
    await see(page.getByRole('dialog', { name: 'Gus' })).toBeVisible();
    await page.locator('[data-waiting=true][aria-pressed=false]').first().dispatchEvent('click');
    await see(page.locator('dialog:modal')).toHaveCount(0);
  });

  test('an admin who is playing pauses from their seat, and the buttons go until play resumes', async () => {
    const field = [{ id: club.adminId, name: 'Owner' }, ...(await members(club, 'Jo'))];
    const players = await takeSeats(await eventFor(club, field), field, onPhone);
    const [{ page: toAct }] = players;
    const { page: admin } = players.find(({ id }) => id === club.adminId);
    await admin.getByRole('button', { name: 'Menu' }).tap();
    await admin.getByRole('button', { name: /^Pause/ }).tap();
    await see(toAct.getByRole('status').filter({ hasText: 'paused by the floor' })).toBeVisible();
    await see(turnOf(toAct)).toBeHidden();
    await admin.getByRole('button', { name: /^Resume/ }).tap();
    await see(action(toAct, 'Call 25')).toBeEnabled();
  });

  test(
    'open pages wait for the dealer while nothing can be stored, and then go on by themselves',
    { skip: lacks('postgres', 'the test of a read-only database') },
    async () => {
      const field = await members(club, 'Kit', 'Lou');
      const id = await eventFor(club, field);
      const [{ page: table }, { page: other }] = await takeSeats(id, field, onPhone);
      const tv = await club.visit(`/tournaments/${id}/clock`);
      const overview = await club.visit(`/tournaments/${id}`);
      const signUp = await club.visit('/sign-up');
      await fill(signUp, { Name: 'Max', Email: 'max@example.com', Password: 'pocket rockets' });
      const levelLeft = overview.getByText(/\d:\d\d left/);
      const clocks = [table.getByRole('timer'), tv.getByRole('timer'), levelLeft];
      const readClocks = () => Promise.all(clocks.map((clock) => clock.allTextContents()));
      const waiting = (page: Page) => page.getByText(NO_DEALER);
      await see(levelLeft).toBeVisible();

      await see(action(table, 'Call 25')).toBeEnabled();
      await setReadOnly(club.db, true);
      try {
        // The room may notice by itself first, and then the key does nothing.
        await table.keyboard.press('c');
        for (const page of [table, tv, overview]) await see(waiting(page)).toBeVisible();
        const lateTv = await club.visit(`/tournaments/${id}/clock`);
        await see(waiting(lateTv)).toBeVisible();
        await see(async () => {
          await press(signUp, 'Sign up');
          const { problem } = STORAGE_FAULTS['read-only'];
          await see(signUp.getByRole('alert')).toContainText(problem, { timeout: 3000 });
        }).toPass();
        await see(async () => {
          const before = await readClocks();
          await table.waitForTimeout(1500);
          expect(await readClocks()).toEqual(before);
        }).toPass({ timeout: 10_000 });
      } finally {
        await setReadOnly(club.db, false);
      }

      const stopped = await tv.getByRole('timer').innerText();
      for (const page of [table, tv, overview]) await see(waiting(page)).toBeHidden();
      await see(async () => {
        if (await turnOf(table).isVisible()) await table.keyboard.press('c');
        await see(action(other, 'Check')).toBeEnabled({ timeout: 3000 });
      }).toPass();
      await see(tv.getByRole('timer')).not.toHaveText(stopped);
      await press(signUp, 'Sign up');
      await see(signUp.getByRole('link', { name: /^Wallet: / })).toBeVisible();
    },
  );

  test('the TV clock shows the level to a visitor, and there is no table 7', async () => {
    const id = await eventFor(club, await members(club, 'Hal', 'Ivy'));
    const tv = await club.device('desktop');
    await tv.goto(`/tournaments/${id}/clock`);
    const clock = tv.getByRole('group', { name: 'Blind clock' });
    await see(clock).toContainText(/Level 1 9:\d\dBlinds25\/50Next level50\/100Players left2 of 2/);
    await expectAccessible(tv);
    expect((await tv.request.get(`/tournaments/${id}/tables/7`)).status()).toBe(404);
  });

  test('a full table opens, cold and with gzip, in 25 requests and 200 KB', async () => {
    const field = await members(club, ...Array.from({ length: 9 }, (_, nth) => `Full ${nth}`));
    // A face that is drawn from a random id has a random size.
    for (const [nth, { id }] of field.entries()) {
      ok(await setAvatar(club, id, { face: `lorelei-${nth}` }));
    }
    const id = await eventFor(club, field);
    await expect
      .poll(() => club.db.sql`select from private.open_hands where tournament_id = ${id}`)
      .toHaveLength(1);
    const tap = await openTap(club.room.url, 'gzip');
    onTestFinished(tap.close);
    const page = await club.device('phone', field[0].id);
    await page.goto(`${tap.url}/tournaments/${id}/play`);
    await see(page.locator(OWN_CARDS)).toHaveCount(2);
    await see(page.locator('[data-seat] img')).toHaveCount(9);
    await tap.quiet(500);
    const list = tap.exchanges.map(({ bytes, path }) => `${bytes} ${path}`).join('\n');
    await page.close();

    expect(tap.exchanges.length, list).toBeLessThanOrEqual(25);
    expect(totalBytes(tap.exchanges), list).toBeGreaterThan(100_000);
    expect(totalBytes(tap.exchanges), list).toBeLessThanOrEqual(200_000);
  });
});
