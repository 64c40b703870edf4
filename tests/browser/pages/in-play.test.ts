import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { enter, seedMembers } from '../../../bench/live/seed';
import { CROWD } from '../../../live/protocol';
import { addBots } from '../../../club/entries/add-bots';
import { register } from '../../../club/entries/register';
import { findTournament } from '../../../db/tournaments/details';
import { readFeed } from '../../../db/tournaments/feed';
import { readAllStandings } from '../../../db/tournaments/standings';
import type { EventInput } from '../../../engine/event/settings';
import { ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { expectWellMade, open, press, see, useClubRoom } from '../club-room';

/** Nobody acts, so the event stands at its first hands for as long as a test looks. */
const STANDING_STILL = { actionSeconds: 600 };
/** Heads-up, both blinds are all-in. */
const ALL_IN_AT_ONCE = { startingStack: 25 };
/** Whoever does not act sits out at once, and two big blinds do not last. */
const OVER_QUICKLY = {
  startingStack: 100,
  actionSeconds: 1,
  timeBankSeconds: 0,
  disconnectSeconds: 0,
};

describe.skipIf(lacks('chromium', 'the event page tests'))('from the start on', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.02' });
  const entry = (page: Page) => page.getByRole('region', { name: 'Your entry' });
  const seatBar = (page: Page) => page.getByRole('region', { name: 'Your seat' });
  const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

  async function eventWith(input: Partial<EventInput>, members: number, bots = 0) {
    const id = await club.event(input);
    const players: string[] = [];
    while (players.length < members) players.push(await club.member());
    for (const userId of players) ok(await register(club, { tournamentId: id, userId }));
    if (bots > 0) ok(await addBots(club, id, bots));
    return { id, players, path: `/tournaments/${id}` };
  }

  const settled = (id: string) =>
    expect
      .poll(async () => (await findTournament(club.db.sql, id))?.settled, { timeout: 90_000 })
      .toBe(true);

  test('the start takes a player from the lobby to the table, and calls one who is typing', async () => {
    const { id, players, path } = await eventWith({ name: 'On Time', ...STANDING_STILL }, 2);
    const browsing = await club.visit('/', 'phone', players[0]);
    const typing = await club.device('phone', players[1]);
    const listening = typing
      .waitForEvent('websocket')
      .then((socket) => socket.waitForEvent('framesent'));
    await open(typing, '/account');
    await listening;
    await typing.getByRole('textbox', { name: 'Name' }).fill('Half a na');
    await club.startNow(id);

    await see(browsing).toHaveURL(`${path}/play`);
    await see(seatBar(typing)).toContainText(/Your tournament has started|It’s your turn/);
    await see(typing).toHaveTitle(/^(Your tournament has started|It’s your turn) · Account/);
    await see(typing.getByRole('textbox', { name: 'Name' })).toHaveValue('Half a na');
    await expectWellMade(typing);

    await open(browsing, '/');
    await see(seatBar(browsing)).toContainText('On Time');
    await seatBar(browsing).getByRole('link').click();
    await see(browsing).toHaveURL(`${path}/play`);

    const admin = await club.device('desktop', club.adminId);
    await admin.request.post(`/admin/tournaments/${id}/act`, {
      form: { intent: 'cancel', how: 'refund' },
    });
    await see(seatBar(typing)).toBeHidden();
    await see(typing).toHaveTitle(/^Account/);
  });

  test('the start of a large field opens the table without a request for data', async () => {
    const { id, players, path } = await eventWith(
      { name: 'Crowded', buyInCents: 0, feeCents: 0, guaranteeCents: 1000, ...STANDING_STILL },
      1,
    );
    await enter(club, id, await seedMembers(club.db, CROWD));
    const page = await club.device('phone', players[0]);
    // A refresh that told of the seat first would lead there in the ordinary way.
    await page.route('/fresh/**', () => undefined);
    const listening = page
      .waitForEvent('websocket')
      .then((socket) =>
        socket.waitForEvent('framesent', ({ payload }) => payload.includes('"me"')),
      );
    await open(page, '/');
    await listening;
    const asked: string[] = [];
    page.on('request', (request) => request.url().includes('.data') && asked.push(request.url()));
    await club.startNow(id);

    await see(page).toHaveURL(`${path}/play`);
    await see(page).toHaveTitle(/Crowded/);
    await see(page.getByRole('main')).toContainText('201');
    expect(asked).toEqual([]);

    await page.goBack();
    await seatBar(page).getByRole('link').click();
    await see(page).toHaveURL(`${path}/play`);
    expect(asked.filter((url) => url.includes('/play.data'))).not.toEqual([]);
    await page.close();
    const admin = await club.device('desktop', club.adminId);
    await admin.request.post(`/admin/tournaments/${id}/act`, {
      form: { intent: 'cancel', how: 'refund' },
    });
    await settled(id);
  });

  test("the last seat of a sit-and-go leads to the table, and the other's turn calls them", async () => {
    const { players, path } = await eventWith(
      { type: 'SNG', seatsPerTable: 2, ...STANDING_STILL },
      1,
    );
    const first = await club.visit('/wallet', 'desktop', players[0]);
    const last = await club.visit(path, 'desktop', await club.member());
    await press(last, 'Register');
    await see(last.getByRole('dialog')).toContainText('This is the last seat');
    await press(last, 'Confirm');
    await see(last).toHaveURL(`${path}/play`);

    const call = last.getByRole('button', { name: /^Call / });
    await expect
      .poll(async () => {
        if (await call.isVisible()) await call.click({ timeout: 5000 }).catch(() => undefined);
        return seatBar(first).allTextContents();
      })
      .toEqual([expect.stringContaining('It’s your turn')]);
  });

  test.each(['phone', 'desktop'] as const)(
    'a visitor on a %s follows a late entry',
    async (screen) => {
      const settings = { seatsPerTable: 3, lateRegSeconds: 3600, ...STANDING_STILL };
      const { id, path } = await eventWith(settings, 5);
      const visitor = await club.visit(path, screen);
      await club.startNow(id);
      await see(entry(visitor)).toContainText('Late registration is open');
      await see(visitor.getByRole('main')).toContainText(/25\/50\d+:\d\d left/);

      const name = `Late on a ${screen}`;
      const late = await club.visit(path, screen, await club.member(name));
      await press(late, 'Register');
      await press(late, 'Confirm');
      await see(late).toHaveURL(`${path}/play`);

      await see(visitor.getByRole('list', { name: 'Feed' })).toContainText(`${name} takes seat`);
      await see(visitor.getByRole('link', { name: `Watch ${name} at table` })).toBeVisible();
      await see(visitor.getByRole('table', { name: 'Standings' })).toContainText('10,000 200 BB');
      const featured = visitor.getByRole('region', { name: 'Featured table' });
      await featured.scrollIntoViewIfNeeded();
      await see(featured.getByRole('group', { name: /^Seat \d/ })).toHaveCount(3);
      await expectWellMade(visitor);
      await tab(visitor, 'Prizes');
      await see(visitor.getByRole('main')).toContainText('4 more players must go out');
      await tab(visitor, 'Tables');
      await see(visitor.getByRole('region', { name: /^Table \d$/ })).toHaveCount(2);
      await expectWellMade(visitor);
      await visitor.getByRole('link', { name: 'Watch table 2' }).click();
      await see(visitor).toHaveURL(`${path}/tables/2`);
    },
  );

  test('a player who is out has a provisional place, and re-enters', async () => {
    const settings = { seatsPerTable: 2, lateRegSeconds: 3600, maxReEntries: 1, ...ALL_IN_AT_ONCE };
    // Each table loses a player in its first hand. Those left have chips, and do not act.
    const { id, path } = await eventWith(
      { ...settings, prizes: { kind: 'winner-takes-all' }, ...STANDING_STILL },
      16,
    );
    await club.startNow(id);
    const gone = async () =>
      (await readAllStandings(club.db.sql, id)).find((row) => row.status === 'out');
    await expect.poll(gone).toBeDefined();

    const page = await club.visit(path, 'phone', (await gone())?.playerId);
    await see(entry(page)).toContainText(
      'The place is provisional until registration closes. You have 1 re-entry left.',
    );
    await see(page.getByText('* Provisional until registration closes.')).toBeVisible();
    await press(page, 'Re-enter');
    await press(page, 'Confirm');
    await expect.poll(async () => (await findTournament(club.db.sql, id))?.entries).toBe(17);
  });

  test('an event that has ended keeps its results and its whole feed, and tells who was away', async () => {
    const { id, players, path } = await eventWith({ name: 'Quick One', ...OVER_QUICKLY }, 1, 39);
    const visitor = await club.visit(path);
    await club.startNow(id);
    await settled(id);
    const standings = await readAllStandings(club.db.sql, id);
    await see(visitor.getByRole('status')).toContainText(standings[0].name);
    const rows = visitor.getByRole('table', { name: 'Standings' }).getByRole('row');
    await see(rows.nth(1)).toHaveText(new RegExp(`^1${standings[0].name}.*160$`));
    await see(visitor.getByRole('region', { name: 'Podium' })).toContainText(standings[0].name);
    expect((await fetch(`${club.room.url}${path}/picture.png`)).headers.get('Content-Type')).toBe(
      'image/png',
    );
    await expectWellMade(visitor);

    await tab(visitor, 'Feed');
    const feed = visitor.getByRole('list', { name: 'Feed' }).getByRole('listitem');
    await see(feed).toHaveCount(50);
    const [latest] = (await readFeed(club.db.sql, id)).rows;
    for (let left = latest.number - 50; left > 0; left -= 50) {
      await tab(visitor, 'Older');
      await visitor.waitForURL(`**cursor=${left + 1}`);
      await see(feed).toHaveCount(Math.min(left, 50));
    }
    await see(visitor.getByText('Shuffle up and deal: 40 entries at 5 tables.')).toBeVisible();

    const own = standings.find((row) => row.playerId === players[0]);
    const away = await club.visit('/', 'phone', players[0]);
    await see(away.getByRole('status')).toContainText(
      new RegExp(`You finished ${own?.place}\\w\\w of 40 in Quick One`),
    );
    await press(away, 'Dismiss');
    await open(away, '/');
    await see(away.getByRole('status')).toBeHidden();

    await open(away, `/players/${players[0]}`);
    await see(away.getByRole('table', { name: 'Results' })).toContainText('Quick One');
    await see(away.getByRole('img', { name: /the profit went from 0 to/ })).toBeVisible();
    await expectWellMade(away);
  });

  test('a satellite winner is told of their seat in the target', async () => {
    const targetId = await club.event({ name: 'The Target', buyInCents: 2000, feeCents: 0 });
    const startsAt = new Date(Date.now() + 600_000);
    const { id, path } = await eventWith(
      { type: 'SATELLITE', targetId, startsAt, ...ALL_IN_AT_ONCE },
      2,
    );
    await club.startNow(id);
    await settled(id);

    const [winner] = await readAllStandings(club.db.sql, id);
    const page = await club.visit(`${path}?tab=prizes`, 'phone', winner.playerId);
    await see(entry(page)).toContainText('You won a seatYou are entered in The Target.');
    await see(page.getByRole('table', { name: 'Prizes' })).toContainText('Seat worth 20');
    await page.getByRole('link', { name: 'The Target' }).click();
    await see(entry(page)).toContainText('You are registered');
  });
});
