import { parseHands } from 'hhp';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { cardName } from '../../../app/table/felt/cards/card-words';
import { listAdminActs } from '../../../club/log/read';
import { createSeason } from '../../../club/seasons/save';
import { listHands, readHandsInBatches } from '../../../db/hands/read';
import { PAGE_SIZE } from '../../../db/paging';
import { readClub } from '../../../db/settings/club';
import { differences } from '../../../files/hands/phh/check';
import { readPhh } from '../../../files/hands/phh/file';
import { replayPhh } from '../../../files/hands/phh/replay';
import { createSealer } from '../../../runtime/sealing';
import { ok } from '../../db/club';
import { expectAccessible } from '../../support/accessibility';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, SCREENS, see, useClubRoom } from '../club-room';
import { archiveAndLook } from './archived';
import { sitAndGo } from './sit-and-go';

describe.skipIf(lacks('chromium', 'the hand history tests'))('a finished event’s hands', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0' });
  let bo: string, director: string, eventId: string, path: string;

  beforeAll(async () => {
    [bo, director] = [await club.member('Bo Diddley'), await club.member('Cy')];
    await club.db.sql`update profiles set role = 'director' where id = ${director}`;
    eventId = await sitAndGo(club, 'Café "Night"', [club.adminId, bo], 7, 1000);
    path = `/tournaments/${eventId}/hands`;
    const settled = () => club.db.sql`select from tournaments where settled_at is not null`;
    await vi.waitUntil(async () => (await settled()).length > 0, {
      timeout: 200_000,
      interval: 200,
    });
  });

  const get = async (userId: string | undefined, url: string) =>
    (await club.device('desktop', userId)).request.get(url);
  const bosHands = async () => readPhh(await (await get(bo, `${path}.phhs`)).text());

  async function numbersOf(userId: string): Promise<number[]> {
    const rows = await club.db
      .sql`select number from private.hands where ${userId} = any(user_ids) order by 1`;
    return rows.map(({ number }) => number);
  }

  /** Bo never reaches the first hand's showdown. */
  async function bosFirstCards(): Promise<string[]> {
    const [{ fields }] = await bosHands();
    return fields.actions[fields.players.indexOf('Bo Diddley')].slice(-4).match(/../g);
  }

  async function openCards(userId: string, handId: number): Promise<number> {
    const { request } = await club.device('desktop', userId);
    const post = { form: { intent: 'open' }, headers: { origin: new URL(club.room.url).origin } };
    return (await request.post(`/admin/hands/${handId}`, post)).status();
  }

  test('the PHH download has each of my hands, which replay, and only the cards that I saw', async () => {
    const hands = await bosHands();
    expect(hands.map(({ name }) => Number(name))).toEqual(await numbersOf(bo));
    for (const { fields } of hands) {
      const showed = (index: number) =>
        fields.actions.some((text) => text.startsWith(`p${index + 1} sm `));
      const known = fields.players.map((_, index) => !fields.actions[index].includes('?'));
      expect(known).toEqual(
        fields.players.map((name, index) => name === 'Bo Diddley' || showed(index)),
      );
      expect(differences(fields, replayPhh(fields))).toEqual([]);
    }
    const [{ place }] = await club.db
      .sql`select finish_position as place from tournament_entries where user_id = ${bo}`;
    expect(hands.flatMap(({ fields }) => fields._finish_place ?? [])).toEqual([place]);
    expect(hands.at(-1).fields._finish_place).toBe(place);
  });

  test('the PokerStars download is a file that a tracker reads', async () => {
    const response = await get(bo, `${path}.txt`);
    expect(response.headers()['content-disposition']).toBe(
      `attachment; filename="Cafe-Night-${eventId.slice(0, 8)}.txt"`,
    );
    const text = await response.text();
    const { parsedHands, errors } = parseHands(text);
    expect([parsedHands.length, errors]).toEqual([(await numbersOf(bo)).length, []]);
    expect(new Set(parsedHands.map(({ hero, info }) => `${hero} ${info.buyin}`))).toEqual(
      new Set(['Bo Diddley 11']),
    );
    expect(text.match(/^Bo Diddley (finished|wins) the tournament/gm)).toHaveLength(1);
  });

  test('a download needs a sign-in, and a hand to have been played', async () => {
    expect((await get(undefined, `${path}.phhs`)).url()).toContain('/sign-in');
    expect((await get(director, `${path}.txt`)).status()).toBe(404);
    expect(await (await get(director, path)).text()).toContain('No hands yet');
  });

  test('batches and pages join up, and a lost secret loses only the cards', async () => {
    const { sql } = club.db;
    const [{ playerId }] =
      await sql`select user_id as player_id from tournament_entries where finish_position = 1`;
    const champion = [sql, createSealer('another'), { tournamentId: eventId, playerId }] as const;
    const hands = [];
    for await (const batch of readHandsInBatches(...champion, 3)) hands.push(...batch);

    expect(hands.map(({ record }) => record.number)).toEqual(await numbersOf(playerId));
    expect(hands.every(({ cardsLost }) => cardsLost)).toBe(true);
    expect(hands.flatMap(({ finishes }) => finishes)).toHaveLength(9);
    expect(hands.at(-1).finishes).toContainEqual({
      seat: hands.at(-1).viewer,
      place: 1,
      prizeCents: 4500,
    });

    const latest = await listHands(...champion, { limit: 2 });
    const earlier = await listHands(...champion, { limit: 2, cursor: latest.next });
    expect([...latest.rows, ...earlier.rows].map(({ id }) => id)).toEqual(
      hands
        .slice(-4)
        .reverse()
        .map(({ id }) => id),
    );
  });

  test.each(['phone', 'desktop'] as const)(
    'on a %s I find a hand and step through it',
    async (screen) => {
      const last = (await numbersOf(bo)).at(-1);
      const page = await club.visit(path, screen, bo);
      if (screen === 'phone') await expectWellMade(page);
      await page.getByRole('link', { name: `Hand ${last}`, exact: true }).click();

      const steps = page.getByRole('list', { name: 'Action' }).getByRole('button');
      const isAt = (step: number) => see(steps.nth(step)).toHaveAttribute('aria-current', 'step');
      const board = page.getByRole('group', { name: 'Board' }).getByRole('img');
      await isAt(0);
      await see(board).toHaveCount(0);
      await press(page, 'Step forward');
      await isAt(1);
      await page.keyboard.press('ArrowLeft');
      await isAt(0);
      await page.keyboard.press('End');
      const end = (await steps.count()) - 1;
      await isAt(end);
      await see(steps.last()).toContainText(' wins ');
      await see(board).toHaveCount(5);
      await (screen === 'phone' ? expectWellMade(page) : expectAccessible(page));

      if (screen === 'phone') {
        await page.setViewportSize({ width: 740, height: 360 });
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of [
          page.locator('[data-part=stage]'),
          page.getByRole('group', { name: 'Playback' }),
        ])
          await see(part).toBeInViewport({ ratio: 0.99 });
        await see(page.locator('[data-name]').first()).toHaveCSS('font-size', /^1[1-9]/);
      }

      await steps.nth(end - 2).click();
      await press(page, 'Play');
      await isAt(end);
      await page.getByRole('link', { name: 'My previous hand' }).click();
      await see(page.getByRole('heading', { level: 1 })).toHaveText(`Hand ${last - 1}`);
      await isAt(0);
    },
  );

  test('my folded cards are in my replay, and in nobody else’s', async () => {
    const cards = await bosFirstCards();
    const page = await club.visit(`${path}/1`, 'desktop', bo);
    await see(page.getByRole('img', { name: cardName(cards[0]) })).toBeVisible();
    const link = await page.getByRole('textbox', { name: 'Link to share' }).inputValue();
    const [{ id }] = await club.db.sql`select id from private.hands where number = 1`;

    async function sent(userId: string | undefined, url: string): Promise<string[]> {
      const response = await get(userId, url);
      expect(response.status()).toBe(200);
      const html = await response.text();
      return cards.filter((card) => html.includes(`\\"${card}\\"`));
    }
    expect(await sent(bo, `${path}/1`)).toEqual(cards);
    expect(await sent(bo, link)).toEqual([]);
    expect(await sent(undefined, `${path}/1`)).toEqual([]);
    expect(await sent(club.adminId, `${path}/1`)).toEqual([]);
    expect(await sent(club.adminId, `/admin/hands/${id}`)).toEqual([]);
  });

  test('my game has my figures, and I search, star and chart my hands', async () => {
    const numbers = await numbersOf(bo);
    const counted = () => club.db.sql`select from private.player_hands where user_id = ${bo}`;
    await expect.poll(counted).toHaveLength(numbers.length);
    const page = await club.visit('/my-game', 'phone', bo);
    const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });
    await see(page.getByRole('region', { name: 'How you play' })).toContainText(
      `0 of ${numbers.length} hands`,
    );
    await expectWellMade(page);

    await link('Hands').click();
    const rows = page.getByRole('table', { name: 'Hands found' }).getByRole('link');
    await see(rows).toHaveCount(Math.min(numbers.length, PAGE_SIZE));
    await expectWellMade(page);
    await fill(page, { 'My cards': 'aces' });
    await see(page.getByText('Write cards as AK')).toBeVisible();
    await fill(page, { 'My cards': (await bosFirstCards()).join(' ') });
    await see(rows.last()).toHaveText('Hand 1 Café "Night"');
    const star = page.getByRole('button', { name: 'Star hand 1 of' });
    await star.click();
    await see(star).toHaveAttribute('aria-pressed', 'true');
    await link('Starred').click();
    await see(page.getByLabel('My cards')).toHaveValue('');
    await see(rows).toHaveCount(1);
    await rows.click();
    await press(page, 'Remove the star');
    await see(page.getByRole('button', { name: 'Star this hand' })).toBeVisible();

    await link('My hands').click();
    await link(new RegExp(`^Hand ${numbers.at(-1)}: −.*, to 0$`)).click();
    await see(page.getByRole('heading', { level: 1 })).toHaveText(`Hand ${numbers.at(-1)}`);

    await open(page, '/my-game/opponents');
    await link('Owner').click();
    await see(page.getByText('You, then they, in 1 event')).toBeVisible();
  });

  test('a number that is no hand’s is not found', async () => {
    const { request } = await club.device('desktop');
    for (const number of ['0', '99999999999', 'x', '1.5']) {
      expect((await request.get(`${path}/${number}`)).status()).toBe(404);
    }
  });

  test('an admin finds a hand and opens its folded cards, which is logged', async () => {
    const page = await club.visit('/admin/hands', 'phone', club.adminId);
    await fill(page, { 'Hand number': '#1', Event: 'night' });
    await press(page, 'Find the hand');
    const found = page.getByRole('link', { name: 'Hand 1 of Café "Night"' });
    await see(found).toBeVisible();
    await expectWellMade(page);
    await found.click();

    const faceUp = page.getByRole('region', { name: 'Table' }).getByRole('img', { name: / of / });
    await press(page, 'Open the folded cards');
    await see(faceUp).toHaveCount(18);
    await see(page.getByRole('img', { name: cardName((await bosFirstCards())[0]) })).toBeVisible();
    const text = 'looked at the folded cards of hand 1';
    const { sql } = club.db;
    expect((await listAdminActs(sql)).rows[0]).toMatchObject({ by: 'Owner', text });
    expect(await sql`select from tournament_events where data->>'text' = ${text}`).toHaveLength(1);
  });

  test('a hand is reported, the staff look into it, and the reporter hears the outcome', async () => {
    const page = await club.visit(`${path}/1`, 'phone', club.adminId);
    await page.getByRole('link', { name: 'Report this hand' }).click();
    await page.getByRole('checkbox', { name: 'Bo Diddley' }).check();
    await press(page, 'Send the report');
    await see(page.getByText('Say what you saw.')).toBeVisible();
    await fill(page, { 'What did you see?': 'He <b>never</b> bets' });
    await expectWellMade(page);
    await press(page, 'Send the report');
    await see(page.getByText('Your report is with the staff.')).toBeVisible();

    const desk = await club.visit('/admin/cases', 'phone', director);
    await desk.getByRole('link', { name: 'Case 1: Bo Diddley, in hand 1' }).click();
    await see(desk.getByText('He <b>never</b> bets')).toBeVisible();
    await desk.getByRole('link', { name: 'Bo Diddley and Owner' }).click();
    await see(desk.getByRole('table', { name: 'Shared hands' })).toContainText('1 of Café');
    await expectWellMade(desk);
    await desk.goBack();
    await desk.getByLabel('Outcome').selectOption('No rule was broken');
    await fill(desk, { Reply: 'He was away' });
    await press(desk, 'Close the case');
    await see(desk.getByText('Closed by Cy')).toBeVisible();

    await see(page.getByText('The staff: He was away')).toBeVisible();
    const bar = page.getByRole('region', { name: 'Your report' });
    await see(bar).toContainText('No rule was broken');
    await press(page, 'OK');
    await see(bar).toHaveCount(0);
  });

  test('the broadcast plays the featured hands in turn, with every card and the chances', async () => {
    await club.db.sql`
      update private.hands set ended_at = ended_at - interval '5 minutes' where tournament_id = ${eventId}`;
    const page = await club.visit(`/tournaments/${eventId}/broadcast?after=0`);
    await see(
      page.getByRole('region', { name: 'Table' }).getByRole('img', { name: / of / }),
    ).toHaveCount(18);
    await see(page.getByRole('region', { name: 'Clock' })).toContainText('50/100 ante 10');
    await see(page.getByRole('region', { name: 'Standings' }).getByRole('listitem')).toHaveCount(9);
    await see(page.getByRole('list', { name: 'Chances' })).toContainText(/\d%/);
    await expectAccessible(page);
    await see(page.getByText(/ · Hand 2$/)).toBeVisible();
  });

  test('nobody else opens them, and nobody does while an event is running', async () => {
    const { sql } = club.db;
    const [{ id }] = await sql`select id from private.hands where number = 2`;
    expect([await openCards(bo, id), await openCards(director, id)]).toEqual([403, 403]);

    const { request: floor } = await club.device('desktop', club.adminId);
    const running = await sitAndGo(club, 'Deep', [bo, director], 0, 1e9);
    const firstHand = () =>
      sql`select id from private.hands where tournament_id = ${running} and number = 1`;
    await expect.poll(firstHand).toHaveLength(1);
    // Left to itself it would deal for ever, as fast as it can.
    const pause = { form: { intent: 'pause' }, headers: { origin: new URL(club.room.url).origin } };
    expect((await floor.post(`/admin/tournaments/${running}/act`, pause)).status()).toBe(200);
    const acts = () => sql`select id from private.admin_acts where tournament_id = ${running}`;
    const before = await acts();
    const [live] = await firstHand();
    const found = await (await get(director, `/admin/hands?number=${live.id}`)).text();
    expect(found).toContain(`/admin/hands/${live.id}"`);
    expect(await openCards(club.adminId, live.id)).toBe(400);
    expect(await acts()).toEqual(before);
  });

  test('one download has my hands from every event, each under a name of its own', async () => {
    const hands = readPhh(await (await get(bo, '/my-game/hands.phhs')).text());
    expect(
      hands.filter(({ fields }) => fields.hand === 1).map(({ fields }) => fields.event),
    ).toEqual(['Café "Night"', 'Deep']);
    expect(hands.filter(({ fields }) => fields.event !== 'Deep')).toHaveLength(
      (await bosHands()).length,
    );
    const { parsedHands, errors } = parseHands(await (await get(bo, '/my-game/hands.txt')).text());
    expect([parsedHands.length >= hands.length, errors]).toEqual([true, []]);
    expect((await get(await club.member(), '/my-game/hands.txt')).status()).toBe(404);
  });

  test('once the hands are archived, whatever would have shown them says so', async () => {
    await archiveAndLook(club, { eventId, bo, director });
    expect(await bosHands()).not.toHaveLength(0);
  });

  test('one tap seats me at a practice table, where a seat opens its card until the club says no', async () => {
    const page = await club.visit('/', 'phone', club.adminId);
    await press(page, 'Practice game');
    await see(page.getByRole('button', { name: /^Fold/ }).first()).toBeVisible();
    // A turn that ran out would close the card.
    const pause = { form: { intent: 'pause' }, headers: { origin: new URL(club.room.url).origin } };
    const act = page.url().replace(/tournaments\/(.*)\/play/, 'admin/tournaments/$1/act');
    expect((await page.request.post(act, pause)).status()).toBe(200);
    await see(page.getByText(/paused/i).first()).toBeVisible();
    const card = page.getByRole('dialog');
    await press(page, 'About Owner');
    await see(card).toContainText(/VPIP0% 0 of \d+ hands/);
    await see(card.getByRole('link', { name: 'Profile' })).toHaveAttribute(
      'href',
      `/players/${club.adminId}`,
    );
    await expectAccessible(page);
    await press(page, 'Close');

    const settings = await club.visit('/admin/club', 'phone', club.adminId);
    const form = settings.getByRole('region', { name: 'At the table' });
    await form.getByRole('checkbox').uncheck();
    await form.getByRole('button').click();
    await expect.poll(async () => (await readClub(club.db.sql)).seatFigures).toBe(false);
    await page
      .getByRole('button', { name: /^About (?!Owner)/ })
      .first()
      .click();
    await see(card).toContainText('A house bot: medium');
    await see(card).not.toContainText(/VPIP|No hands/);
    await press(page, 'Close');

    await page.setViewportSize(SCREENS.desktop.viewport);
    await press(page, 'Event');
    await press(page, 'End practice');
    await see(card).toContainText('This practice game is over');
    await expectAccessible(page);
    const ended = page.url();
    await press(page, 'Play again');
    await see(page).not.toHaveURL(ended);
    await see(page.getByRole('button', { name: 'About Owner' })).toBeVisible();

    await page.goto('/play');
    const tile = page.getByRole('region', { name: /^Table: Practice/ });
    await see(tile.getByRole('button', { name: 'About Owner' })).toBeVisible();
    await tile.getByRole('button', { name: 'Event', exact: true }).click();
    await see(tile.getByRole('button', { name: 'End practice' })).toBeVisible();
  });

  test('an admin disqualifies a player, and is shown new figures if they have moved', async () => {
    const page = await club.visit(`/admin/tournaments/${eventId}`, 'phone', club.adminId);
    await page.getByRole('link', { name: 'Disqualify' }).click();
    await page.getByRole('link', { name: 'Preview disqualifying Bo Diddley' }).click();
    await see(page.getByRole('table', { name: 'Places and prizes' })).toContainText('Bo Diddley');
    await expectWellMade(page);

    const dates = { firstDay: '2020-01-01', lastDay: '2999-12-31', eventTypes: ['SNG'] };
    ok(await createSeason(club, club.adminId, { name: 'Always', ...dates }));
    await fill(page, { Reason: 'Two accounts' });
    await press(page, 'Disqualify');
    await see(page.getByRole('alert')).toContainText('The figures have changed');
    await see(page.getByRole('table', { name: 'Points in Always' })).toContainText('Bo Diddley');
    await press(page, 'Disqualify');
    await see(page.getByText('Disqualified since the finish: Bo Diddley.')).toBeVisible();
  });
});
