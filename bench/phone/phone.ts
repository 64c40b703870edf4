/** A table, cold, on a slow phone. */
import type { Browser, Page } from '@playwright/test';
import { invariant, must } from '../../engine/invariant';
import { SECOND_MS } from '../../engine/units';
import type { Teardown } from '../../runtime/teardown';
import { withBackend } from '../backend';
import { readFlags, switchFlag, wholeFlag } from '../flags';
import { printReport } from '../report';
import { until } from '../until';
import { FOLD, launchChromium, openHandset, OWN_CARDS, shownAt, SLOW_PHONE } from './handset';
import { SEATS, setScene, type Scene } from './scene';
import { openTap, totalBytes, type Encoding, type Exchange, type Tap } from './tap';

/** Longer than the throttled line takes to pass on what the tap has already counted. */
const QUIET_MS = 2000;
const TAP_MS = 5000;

interface Visit {
  page: Page;
  tap: Tap;
}

interface Load {
  cardsMs: number;
  turnMs: number;
  untilTurn: Exchange[];
  all: Exchange[];
  frameBytes: number;
}

export async function run(args: string[]): Promise<void> {
  const { runs, list, json } = readFlags(args, { runs: wholeFlag(1, 25, 5), list: switchFlag });
  const report = await withBackend(async (backend, teardown) => {
    const browser = await launchChromium();
    teardown.add(() => browser.close());
    return measure(await setScene(backend, teardown), browser, teardown, { runs, list });
  });
  printReport(report, json);
}

async function measure(
  scene: Scene,
  browser: Browser,
  teardown: Teardown,
  { runs, list }: { runs: number; list: boolean },
): Promise<object> {
  const count = (exchanges: Exchange[]): object => ({
    requests: exchanges.length,
    kb: totalBytes(exchanges) / 1000,
    ...(list && { list: exchanges.map(({ path, bytes }) => `${bytes} ${path.split('?')[0]}`) }),
  });
  let visit: Visit | undefined;

  async function coldLoads(encoding: Encoding): Promise<object> {
    const loads: Load[] = [];
    while (loads.length < runs) {
      await visit?.page.context().close();
      const tap = await openTap(scene.url, encoding);
      teardown.add(tap.close);
      visit = { tap, page: await openHandset(browser, tap.url, scene.member.cookie) };
      loads.push(await load(scene, visit));
    }
    const heaviest = must(loads.toSorted((a, b) => totalBytes(b.all) - totalBytes(a.all))[0]);
    return {
      ...count(heaviest.all),
      until_able_to_act: count(heaviest.untilTurn),
      socket_kb: heaviest.frameBytes / 1000,
      seconds_to_cards: spread(loads.map(({ cardsMs }) => cardsMs)),
      seconds_to_act: spread(loads.map(({ turnMs }) => turnMs)),
    };
  }

  const brotli = await coldLoads('brotli');
  const gzip = await coldLoads('gzip');
  const allIn = await seeAllIn(scene, must(visit));
  const { pageLoads, exchanges } = await beMoved(scene, must(visit));
  return {
    ...SLOW_PHONE,
    runs,
    gzip,
    brotli,
    first_all_in: count(allIn),
    move: { page_loads: pageLoads, ...count(exchanges) },
  };
}

/** From an empty cache, through the rest of a hand, to the player's turn in the next. */
async function load(scene: Scene, { page, tap }: Visit): Promise<Load> {
  await scene.ownTurn();
  invariant(scene.table()?.occupants.length === SEATS, 'the table is full');
  await page.goto(scene.path, { waitUntil: 'commit' });
  const turn = await shownAt(page, 'turn');
  const cards = await shownAt(page, 'cards');
  await tap.quiet(QUIET_MS);

  const hand = scene.table()?.hand?.number;
  await foldUntil('the next hand', page, () => scene.table()?.hand?.number !== hand);
  await scene.ownTurn();
  await tap.quiet(QUIET_MS);
  return {
    cardsMs: cards.afterMs,
    turnMs: turn.afterMs,
    untilTurn: tap.exchanges.filter(({ askedAt }) => askedAt <= turn.at),
    all: [...tap.exchanges],
    frameBytes: tap.frameBytes(),
  };
}

/** What waits to be fetched until somebody is all-in. */
async function seeAllIn(scene: Scene, { page, tap }: Visit): Promise<Exchange[]> {
  const before = tap.exchanges.length;
  scene.begin('all-in');
  await foldUntil('the phone sees an all-in', page, () => tap.exchanges.length > before);
  await tap.quiet(QUIET_MS);
  return tap.exchanges.slice(before);
}

/** From before the bust-outs that cause the move, until the player has cards at the new table. */
async function beMoved(
  scene: Scene,
  { page, tap }: Visit,
): Promise<{ pageLoads: number; exchanges: Exchange[] }> {
  const before = tap.exchanges.length;
  let pageLoads = 0;
  page.on('request', (request) => {
    if (request.isNavigationRequest() || request.url().includes('.data')) pageLoads++;
  });
  const from = scene.table()?.number;
  const title = await page.locator('h1').innerText();
  scene.begin('move');
  await foldUntil('the player is moved', page, () => (scene.table()?.number ?? from) !== from);
  scene.begin('calls');
  await page.locator('h1', { hasNotText: title }).waitFor();
  await page.locator(OWN_CARDS).first().waitFor();
  await tap.quiet(QUIET_MS);
  return { pageLoads, exchanges: tap.exchanges.slice(before) };
}

/** It checks where that is free, since the table would ask before such a fold. */
async function foldUntil(what: string, page: Page, done: () => boolean): Promise<void> {
  const check = page.getByRole('button', { name: 'Check', exact: true, disabled: false });
  const button = page.locator(FOLD).or(check).last();
  await until(what, async () => {
    if (done()) return true;
    if (await page.locator(FOLD).isVisible()) await button.tap({ timeout: TAP_MS });
    return false;
  });
}

function spread(timesMs: number[]): { median: number; least: number; most: number } {
  const seconds = timesMs.map((ms) => ms / SECOND_MS).sort((a, b) => a - b);
  const median = must(seconds[Math.floor(seconds.length / 2)]);
  return { median, least: Math.min(...seconds), most: Math.max(...seconds) };
}
