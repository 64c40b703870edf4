import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { formatChips } from '../../../app/ui/format/numbers';
import { play } from '../../engine/hand/play';
import { expectAccessible } from '../../support/accessibility';
import { lacks } from '../../support/programs';
import { open, press, see, useClubRoom, type Screen } from '../club-room';
import { recordTexts, stopClock } from '../timing';
import { findFaults, layoutFaults } from './layout-faults';
import { chipsIn, deal, HI_LO_SCENES, runOut, SCENES, viewOf } from './scenes';
import { action, eventFor, members, potOf, turnOf } from './seat';
import { stageTable } from './staged-table';

/** Each of these scenes at each of these sizes of table, and what shows that the page has drawn it. */
function momentsOf(game: string, scenes: typeof SCENES, sizes: number[]) {
  return sizes.flatMap((seats) =>
    Object.entries(scenes).map(([scene, dealt]) => {
      const hand = dealt(seats);
      const telltale = hand.toAct ? 'bet' : hand.awards.length > 0 ? 'won' : 'chance';
      return {
        name: `${game}, ${seats} seats, ${scene}`,
        view: viewOf(hand, seats, hand.toAct?.seat ?? 1),
        pot: `Pot ${formatChips(chipsIn(hand))}`,
        telltale: `[data-part=${telltale}]`,
      };
    }),
  );
}

const MOMENTS = [
  ...momentsOf("hold'em", SCENES, [2, 3, 4, 5, 6, 7, 8, 9, 10]),
  // Between them, these sizes use every spot at the table.
  ...momentsOf('hi-lo', HI_LO_SCENES, [6, 7, 9, 10]),
];

/** All in one call, and with nothing painted: the trips and the pixels cost more than the layout. */
async function faultsInEveryMoment(page: Page): Promise<string[]> {
  await page.evaluate(`window.findFaults = ${String(findFaults)}; null`);
  return page.evaluate(async (json) => {
    document.body.style.opacity = '0';
    const faults = [];
    for (const { name, view, pot, telltale } of JSON.parse(json)) {
      window.stage.show(view);
      const isDrawn = () =>
        document.querySelector('[data-part=pot]')?.textContent === pot &&
        document.querySelector(telltale);
      do await new Promise((resolve) => setTimeout(resolve));
      while (!isDrawn());
      for (const fault of await window.findFaults()) faults.push(`${name}: ${fault}`);
    }
    document.body.style.opacity = '';
    return faults;
  }, JSON.stringify(MOMENTS));
}

describe.skipIf(lacks('chromium', 'the table layout tests'))('the staged table', () => {
  const club = useClubRoom();
  let players = 0;

  async function staged(screen: Screen) {
    const [player] = await members(club, `Player ${++players}`);
    const id = await eventFor(club, [player]);
    const page = await club.device(screen, player.id);
    const stage = await stageTable(page);
    await page.addInitScript(() => {
      window.peaks = [];
      const { linearRampToValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.linearRampToValueAtTime = function (peak, at) {
        window.peaks.push(peak);
        return linearRampToValueAtTime.call(this, peak, at);
      };
    });
    await open(page, `/tournaments/${id}/play`);
    return { page, stage };
  }

  test('fits every screen, with 2 to 10 players', async () => {
    const { page, stage } = await staged('phone');
    await stage.show(viewOf(SCENES['a showdown'](10), 10, 1));
    const winning = page.getByRole('img', { name: /winning card$/ });
    await see(winning).toHaveCount(5);
    expect(await winning.evaluateAll((cards) => cards.map(({ dataset }) => dataset.card))).toEqual([
      'Qd',
      '3c',
      '3h',
      'Qs',
      'Qh',
    ]);
    const pots = page.getByRole('list', { name: 'Winners of the pots' }).getByRole('listitem');
    await see(pots.nth(1)).toContainText(
      /^Side pots 1–2 [\d,]+ Annabelle.*Full house, Tens full of Threes$/,
    );

    const faults = [];
    for (const size of ['360x640', '390x844', '667x375', '740x360', '844x390', '1440x900']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      for (const fault of await faultsInEveryMoment(page)) faults.push(`${size}, ${fault}`);
    }
    expect(faults).toEqual([]);

    await see(page.locator('[data-part=result]')).toHaveText(
      'Full house, Queens full of Threes 7-6-3-2-A low',
    );
    const own = page.locator('[data-seat="1"]');
    await see(own).toContainText('Hi ½ Lo ⅛');
    await see(own.getByRole('img', { name: /winning card$/ })).toHaveCount(2);
    await see(own.getByRole('img', { name: /in the low$/ })).toHaveCount(2);
  });

  test('an all-in enlarges the hands and lists the outs, and only transforms and opacity move', async () => {
    const { page, stage } = await staged('phone');
    const rivalsCard = page.locator('[data-seat="2"] [data-suit]').first();
    await stage.show(viewOf(SCENES['a showdown'](2), 2, 1));
    const usual = await rivalsCard.boundingBox();
    const allIn = play('900:AhKh 900:QsQc 900:7d2c', '', 'Qh8h3s4c').hand;
    await stage.show(viewOf(runOut(allIn, 4), 3, 1));
    const rows = page.getByRole('list', { name: 'Outs' }).getByRole('listitem');
    await see(rows).toHaveText([/17%7 outs J1097652 $/, /83%$/, /0%Drawing dead$/]);
    await see(rows.getByRole('img', { name: /of hearts$/ })).toHaveCount(7);
    expect((await rivalsCard.boundingBox()).width).toBeGreaterThan(usual.width * 1.4);
    await expectAccessible(page);

    const views = [deal(6), deal(6, 'fold'), ...Object.values(SCENES).map((scene) => scene(6))];
    const animated = () =>
      page.evaluate(
        async (json) => {
          const properties = new Set<string>();
          for (const view of JSON.parse(json)) {
            window.stage.show(view);
            await new Promise((resolve) => setTimeout(resolve));
            for (const animation of document.getAnimations()) {
              for (const frame of animation.effect.getKeyframes())
                for (const name of Object.keys(frame)) properties.add(name);
            }
          }
          return [...properties].filter((name) => !/offset|easing|composite/i.test(name)).sort();
        },
        JSON.stringify(views.map((hand) => viewOf(hand, 6, 1))),
      );
    expect(await animated()).toEqual([]);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect((await animated()).filter((name) => name !== 'scale')).toEqual(['opacity', 'transform']);
  });

  test('a moment waits for a bare board, covers nothing on a turn, and is not shown again', async () => {
    const { page, stage } = await staged('phone');
    const moment = page.locator('[data-moment]');
    await stage.show(viewOf(SCENES['a showdown'](3), 3, 1));
    await see(potOf(page)).toBeVisible();
    await stopClock(page);
    await stage.announce({ type: 'bubble', playersLeft: 10, forSeats: false });
    await see(moment).toHaveCount(0);
    await stage.play({ type: 'hand-ended', voided: false }, { type: 'stood-up', seat: 2 });
    await see(moment).toHaveText('The bubble 10 left, and the next out misses the money');
    await page.clock.runFor(3600);
    await see(moment).toHaveText('Knockout Annabelle Featherstonehaugh knocks out Bo');

    const hand = deal(9);
    await stage.show({ ...viewOf(hand, 9, hand.toAct.seat), number: 0 });
    await page.clock.runFor(3600);
    await see(page.getByRole('heading', { level: 1 })).toContainText('Final table');
    const finalists = viewOf(hand, 9, 1).occupants;
    await stage.announce({ type: 'final-table', players: finalists });
    await see(moment).toHaveText('Final table 9 left of 10,000 entries');
    await see(turnOf(page)).toBeVisible();
    const board = await page.getByRole('group', { name: 'Board' }).boundingBox();
    const banner = await moment.boundingBox();
    for (const edge of ['x', 'y', 'width', 'height'])
      expect(banner[edge]).toBeCloseTo(board[edge], 0);
    expect(await layoutFaults(page)).toEqual([]);

    await page.reload();
    await page.clock.resume();
    await see(action(page, 'Fold')).toBeEnabled();
    const moments = await recordTexts(page.locator('body'), '[data-moment]');
    await stage.announce({ type: 'level', level: 25, small: 60_000, big: 120_000, ante: 0 });
    // The first to be shown since the reload, and not over the header's figures.
    await see.poll(moments).toEqual(['Level 25 60,000/120,000']);
    await see(page.getByRole('button', { name: 'Dismiss' })).toHaveCount(0);
  });

  test('whoever has folded is offered one small Show, and a rank that is old says so', async () => {
    const { page, stage } = await staged('phone');
    const offered = page.getByRole('group', { name: 'Show or muck' }).getByRole('button');
    await stage.show(viewOf(deal(3, 'fold fold'), 3, 3));
    await see(offered).toHaveText(['Muck', 'Show cards']);
    await stage.show(viewOf(deal(3, 'fold fold'), 3, 1));
    await see(offered).toHaveText(['Show cards']);
    expect((await offered.boundingBox()).width).toBeLessThan(90);

    const rank = page.locator('[data-figure=rank] dd');
    const view = viewOf(deal(3), 3, 1);
    await stage.show({ ...view, own: { ...view.own, rank: 25 } });
    await see(rank).toHaveText('25th of 27');
    await stage.announce({ type: 'bubble', playersLeft: 20, forSeats: false }, { playersLeft: 20 });
    await see(rank).toHaveText('was 25th of 27');
    await stage.show({ ...view, own: { ...view.own, rank: 18 } });
    await see(rank).toHaveText('18th of 20');
    await stage.announce(
      { type: 'bubble', playersLeft: 20, forSeats: false },
      { handsPlayed: 999 },
    );
    await see(rank).toHaveText('was 18th of 20');
  });

  test("a phone repeats its last reaction in one tap, and a table's chat stays at that table", async () => {
    const { page, stage } = await staged('phone');
    const view = viewOf(deal(3), 3, 2);
    await stage.show(view);
    await press(page, 'React');
    await press(page, 'Ouch');
    await see(page.getByRole('button', { name: /^Say / })).toHaveAccessibleName('Say Ouch');

    await press(page, 'Open the chat');
    const chat = page.getByRole('log', { name: 'Chat' });
    await stage.say({ ...view.occupants[0], text: 'bye', fromRail: false, at: 1 });
    await see(chat).toContainText('bye');
    await stage.show({ ...view, number: 2 });
    await see(chat).toContainText('Nobody has said anything yet.');
  });

  test('the felt, the deck, the volume and the presets are chosen, and kept', async () => {
    const { page, stage } = await staged('desktop');
    const hand = deal(3, 'call call check');
    await stage.show(viewOf(hand, 3, hand.toAct.seat));
    await see(action(page, 'Bet 170,000')).toBeVisible();
    const paints = () =>
      page.evaluate(() =>
        ['[data-final] > div', '[data-seat] [data-card=back]', '[data-seat] [data-suit]'].map(
          (part) => getComputedStyle(document.querySelector(part)).background,
        ),
      );
    const before = await paints();

    await press(page, 'Options');
    const choices = { Felt: 'wine', 'Card backs': 'gold', 'Card faces': 'bold' };
    for (const [part, name] of Object.entries(choices)) {
      await page.getByRole('group', { name: part }).getByRole('radio', { name }).check();
    }
    await page.getByRole('slider', { name: 'Volume' }).fill('35');
    const middle = page.getByRole('group', { name: /^Bets, in/ }).getByLabel('2nd size');
    await middle.fill('66');
    await middle.blur();
    await middle.fill('');
    await middle.pressSequentially('6000');
    await see(middle).toHaveAccessibleDescription('Use 5 to 500.');

    await page.reload();
    await see(action(page, '66%')).toHaveAttribute('aria-pressed', 'true');
    await see(action(page, 'Bet 220,000')).toBeVisible();
    expect((await paints()).filter((paint) => before.includes(paint))).toEqual([]);
    await press(page, 'Options');
    await see(page.getByRole('slider', { name: 'Volume' })).toHaveValue('35');

    // Half the volume is a quarter of the heartbeat's 0.4. A sound is dropped until audio has woken.
    await stage.show(viewOf(deal(3), 3, 2));
    await see(async () => {
      await stage.announce({ type: 'bubble', playersLeft: 10, forSeats: false });
      expect(await page.evaluate(() => Math.max(...window.peaks))).toBeCloseTo(0.1);
    }).toPass();
  });
});
