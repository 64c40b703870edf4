/** The whole path, as a new owner, two new players and a visitor meet it: nothing is seeded. */
import type { Page } from '@playwright/test';
import { describe, expect, onTestFinished, test } from 'vitest';
import { selectHands } from '../../db/hands/stored-hand';
import { handCardsContext } from '../../db/play/seals';
import { connect, type Database } from '../../db/pool';
import { CARDS } from '../../engine/cards/card';
import { unpackCards } from '../../engine/cards/deck';
import { formatCredits } from '../../engine/credits';
import { followHand, openingView, totalPot } from '../../engine/hand/follow';
import { restoreHand } from '../../engine/hand/restore';
import { viewHand } from '../../engine/hand/view';
import { createSealer } from '../../runtime/sealing';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { naiveStacks } from '../engine/hand/naive-payout';
import { launchBrowser } from '../support/browser';
import { lacks } from '../support/programs';
import { startRoom, type Room } from '../support/room';
import { fill, open, press, SCREENS, see, type Screen } from './club-room';
import { action, finishOf, potOf, turnOf } from './table/seat';

const PATIENCE = { timeout: 200_000 };
const BUTTONS = {
  fold: 'Fold',
  check: 'Check',
  call: /^Call /,
  raise: /^(Bet|Raise to|All-in) \d/,
  'all-in': /^All-in \d/,
};
const chips = (count: number) => count.toLocaleString('en');
const cardsIn = (value: unknown) =>
  JSON.stringify(value).match(/(?<=")[2-9TJQKA][shdc](?=")/g) ?? [];
const wallet = (page: Page, credits: string) =>
  see(page.getByRole('link', { name: `Wallet: ${credits} credits` })).toBeVisible();

async function openRoom(options: Parameters<typeof startRoom>[0]) {
  const [room, browser] = await Promise.all([
    startRoom({ ...options, firstStart: true }),
    launchBrowser(),
  ]);
  const db = connect(await room.databaseUrl(), { max: 1 });
  onTestFinished(async () => {
    await Promise.all([browser.close(), db.close()]);
    await room.stop();
  });
  const errors: string[] = [];
  async function device(screen: Screen) {
    const settings = { ...SCREENS[screen], baseURL: room.url, reducedMotion: 'reduce' } as const;
    const page = await (await browser.newContext(settings)).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    return page;
  }
  return { room, db, device, errors };
}

async function signUp(page: Page, name: string, path = '/sign-up') {
  await open(page, path);
  await fill(page, { Name: name, Email: `${name}@example.com`, Password: 'a long password' });
  await press(page, 'Sign up');
  await wallet(page, '1,000');
}

async function registerFor(page: Page, event: string | RegExp) {
  await open(page, '/');
  await page.getByRole('link', { name: event, exact: true }).click();
  await press(page, 'Register');
  await press(page, 'Confirm');
}

/** Waits until the stored hand stands still for this player. Null once they are out. */
async function storedTurn(name: string, db: Database, after?: string) {
  let turn;
  async function look() {
    const [{ status, seatNumber, deal, steps }] = await db.sql`
      select e.status, e.seat_number, h.deal, h.steps
      from tournament_entries e join profiles p on p.id = e.user_id
      left join private.open_hands h using (tournament_id, table_number)
      where p.display_name = ${name} and e.status <> 'withdrawn'`;
    const hand = deal && restoreHand(deal.setup, CARDS, steps);
    const key = `${deal?.number}:${steps?.length}`;
    const due = hand?.legal?.seat === seatNumber && key !== after;
    turn = due ? { key, view: viewHand(hand, null), legal: hand.legal } : null;
    return due || status === 'out';
  }
  await expect.poll(look, PATIENCE).toBe(true);
  return turn;
}

/** The kinds of move that each player has made. */
type Moves = Record<string, Set<string>>;

const allHaveRaised = (moves: Moves) => Object.values(moves).every((done) => done.has('raise'));

/** Folds, calls and raises once each, cheaply, and goes all-in once the others have too. */
async function playToTheEnd(page: Page, name: string, db: Database, moves: Moves) {
  const done = moves[name];
  for (let turn; (turn = await storedTurn(name, db, turn?.key));) {
    const { view, legal } = turn;
    await see(potOf(page)).toContainText(chips(totalPot(view)));
    for (const { seat, stack } of view.players) {
      const shown = page.getByRole('group', { name: new RegExp(`^Seat ${seat}:`) });
      await see(shown.locator('[data-part=stack]')).toHaveText(stack ? chips(stack) : 'All-in');
    }

    const cheap = view.players.every(({ bet }) => bet <= 200);
    let move = legal.call > 0 ? 'fold' : 'check';
    if (allHaveRaised(moves)) move = legal.raise ? 'all-in' : legal.call > 0 ? 'call' : 'check';
    else if (cheap && !done.has('raise')) {
      if (done.has('call') && legal.raise) move = 'raise';
      else if (done.has('fold') && legal.call > 0) move = 'call';
    }

    if (move === 'all-in' && legal.raise.min < legal.raise.max)
      await action(page, 'All-in').click();
    await action(page, BUTTONS[move]).click();
    done.add(move);
  }
}

/** Every stored hand, paid out again chip by chip by a reference that shares no engine code. */
async function expectEveryPotRight(room: Room, db: Database) {
  const sealer = createSealer(
    (await readDataFolder(dataPaths(room.dataDir))).secrets.sealingSecret,
  );
  const hands = await selectHands(db.sql, db.sql``);
  expect(hands.length).toBeGreaterThan(17 / 5);
  for (const { tournamentId, record, sealedCards } of hands) {
    const holes = unpackCards(
      sealer.open(sealedCards, handCardsContext(tournamentId, record.number)),
    );
    const end = record.events.reduce(followHand, openingView(record.setup));
    const deck = [0, 1].flatMap((round) => holes.filter((_, index) => index % 2 === round));
    const undealt = CARDS.filter((card) => ![...holes, ...end.board].includes(card));
    expect(end.players.map(({ stack }) => stack)).toEqual(
      naiveStacks(record.setup, [...deck, ...end.board, ...undealt], record.events),
    );
  }
  return new Map(hands.map(({ record }) => [record.number, record]));
}

/** Each part of a socket message that held cards, with its hand's number where that is known. */
function recordCardsSent(page: Page) {
  const sent: { hand: number | undefined; part: unknown }[] = [];
  const handAt = new Map<string, number>();
  const note = (topic: string, part: unknown) => {
    if (cardsIn(part).length > 0) sent.push({ hand: handAt.get(topic), part });
  };
  page.on('websocket', (socket) => {
    // Updates may overtake the snapshot that says which hand they belong to.
    socket.on('framesent', ({ payload }) => handAt.delete(JSON.parse(String(payload)).topic));
    socket.on('framereceived', ({ payload }) => {
      const { events = [], ...message } = JSON.parse(String(payload));
      if (message.state?.hand) handAt.set(message.topic, message.state.hand.number);
      for (const event of events) {
        if (event.type === 'hand-started') handAt.set(message.topic, event.hand);
        note(message.topic, event);
      }
      note(message.topic, message);
    });
  });
  return sent;
}

describe.skipIf(lacks('chromium', 'the story of a tournament'))('a new room', () => {
  test('plays a multi-table tournament through to the payout', { timeout: 400_000 }, async () => {
    const { room, db, device, errors } = await openRoom({ env: { SHUFFLEUP_PACE: '0.02' } });
    const owner = await device('desktop');
    await signUp(owner, 'Owner', room.adminLink);

    await open(owner, '/admin/structures/new');
    await press(owner, 'Add level');
    await press(owner, 'Add level');
    const levels = [
      ['5', '10', '0.05'],
      ['10', '20', '60'],
      ['2000', '4000', '60'],
    ];
    await fill(owner, { Name: 'Short night' });
    for (const [index, [small, big, minutes]] of levels.entries()) {
      const level = `Level ${index + 1}`;
      await fill(owner, {
        [`${level} small blind`]: small,
        [`${level} big blind`]: big,
        [`${level} minutes`]: minutes,
      });
    }
    await press(owner, 'Save structure');
    await see(owner.getByRole('link', { name: 'Short night', exact: true })).toBeVisible();

    await open(owner, '/admin/tournaments/new');
    const start = new Date(Date.now() + 3_600_000).toISOString().slice(0, 16);
    await fill(owner, { Name: 'Opening Night', Start: start, 'Buy-in': '10', Fee: '1' });
    await fill(owner, { Guarantee: '250' });
    await owner
      .getByRole('combobox', { name: 'Blind structure' })
      .selectOption({ label: 'Short night' });
    await owner.getByRole('combobox', { name: 'Seats at a table' }).selectOption('6');
    await press(owner, 'Create tournament');
    await press(owner, 'Add bots');
    await fill(owner, { 'Number of bots': '16' });
    await press(owner, 'Add them');
    await see(owner.getByRole('dialog')).toBeHidden();
    await owner.close();

    const players = { North: await device('desktop'), South: await device('phone') };
    for (const [name, page] of Object.entries(players)) {
      await signUp(page, name);
      await registerFor(page, 'Opening Night');
      await wallet(page, '989');
    }
    await press(players.South, 'Unregister');
    await wallet(players.South, '1,000');
    await registerFor(players.South, 'Opening Night');
    await wallet(players.South, '989');

    // The hour passes. Nobody presses anything: the cron worker finds the event due.
    await db.sql`update tournaments set starts_at = now() + interval '1 second', action_seconds = 300`;
    for (const page of Object.values(players)) await see(page).toHaveURL(/\/play$/);

    // At this pace a table of bots alone plays faster than a page can draw it. North's waits.
    const [{ id, tableNumber }] = await db.sql`
      select e.tournament_id as id, e.table_number
      from tournament_entries e join profiles p on p.id = e.user_id where p.display_name = 'North'`;
    const visitor = await device('desktop');
    const cardsSent = recordCardsSent(visitor);
    await open(visitor, `/tournaments/${id}/tables/${tableNumber}`);
    await see(
      visitor
        .getByRole('group', { name: /^Seat \d/ })
        .getByText('Bot', { exact: true })
        .first(),
    ).toBeVisible();
    await see(players.North.getByText('10/20').first()).toBeVisible();

    const done = { North: new Set<string>(), South: new Set<string>() };
    async function raiseBlindsOnceBothHaveRaised() {
      await expect.poll(() => allHaveRaised(done), PATIENCE).toBe(true);
      await owner.context().request.post(`/admin/tournaments/${id}/act`, {
        form: { intent: 'set-level', level: '3', minutes: '60' },
      });
    }
    await Promise.all([
      ...Object.entries(players).map(([name, page]) => playToTheEnd(page, name, db, done)),
      raiseBlindsOnceBothHaveRaised(),
    ]);
    for (const moves of Object.values(done)) {
      expect([...moves]).toEqual(expect.arrayContaining(['fold', 'call', 'raise']));
    }

    const status = async () => (await fetch(`${room.url}/api/v1/tournaments/${id}`)).json();
    await expect.poll(status, PATIENCE).toMatchObject({ status: 'completed' });

    const feed = visitor.getByRole('list', { name: 'Feed' });
    await see(feed).toContainText('final table', PATIENCE);
    const types = (await db.sql`select distinct type from tournament_events`).map(
      ({ type }) => type,
    );
    expect(types).toEqual(expect.arrayContaining(['moved', 'table-broken', 'bust-out', 'level']));

    for (const [name, page] of Object.entries(players)) {
      const [{ finishPosition: place, prizeWon }] = await db.sql`
        select finish_position, prize_won from tournament_registrations r
        join profiles p on p.id = r.user_id where display_name = ${name}`;
      const cents = Math.round(Number(prizeWon) * 100);
      await see(finishOf(page)).toContainText(
        place === 1 ? 'You won' : new RegExp(`\\b${place}[a-z]{2}`),
        PATIENCE,
      );
      if (cents > 0) await see(finishOf(page)).toContainText(formatCredits(cents));
      await finishOf(page).getByRole('link', { name: 'Lobby' }).click();
      await wallet(page, formatCredits(98_900 + cents));
    }
    const [{ paid }] = await db.sql`select sum(prize_won) as paid from tournament_registrations`;
    expect(paid).toBe('250.00');

    const records = await expectEveryPotRight(room, db);
    const publicEvents = [...records.values()].flatMap(({ events }) => events);
    expect(cardsSent).not.toEqual([]);
    for (const { hand, part } of cardsSent) {
      if (hand === undefined) expect(publicEvents).toContainEqual(part);
      else expect(cardsIn(records.get(hand))).toEqual(expect.arrayContaining(cardsIn(part)));
    }
    const audit = await room.cli(['audit', '--json']);
    expect([audit.status, JSON.parse(audit.stdout)]).toMatchObject([0, { ok: true, problems: [] }]);
    expect(errors).toEqual([]);
  });

  test('in the demo has bots to watch, and a sit-and-go that starts on its last seat', async () => {
    const { device, errors } = await openRoom({ demo: true, env: { SHUFFLEUP_PACE: '0.5' } });
    const page = await device('phone');
    await open(page, '/');
    await see(page.getByRole('region', { name: 'Live now' })).toContainText('Bot Turbo #1');
    await see(page.getByRole('region', { name: 'Last winner' })).toContainText(
      'Friday Night Game #5',
    );
    await see(page.getByRole('region', { name: 'Season leaders' })).toContainText('season 2');
    await see(page.getByRole('region', { name: 'Featured' })).toContainText('The Main Event');
    await page.getByRole('link', { name: /^Bot Turbo/ }).click();
    await page
      .getByRole('link', { name: /^Watch/ })
      .first()
      .click();
    await see(potOf(page)).toBeVisible();

    await signUp(page, 'Solo');
    await registerFor(page, /^Beat the Bots/);
    await see(page).toHaveURL(/\/play$/);
    await see(turnOf(page)).toBeVisible();
    expect(errors).toEqual([]);
  });
});
