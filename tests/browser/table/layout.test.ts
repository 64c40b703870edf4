import { describe, expect, test } from 'vitest';
import { formatChips } from '../../../app/ui/format/numbers';
import { lacks } from '../../support/programs';
import { see, useClubRoom } from '../club-room';
import { layoutFaults } from './layout-faults';
import { chipsIn, HI_LO_SCENES, SCENES, viewOf } from './scenes';
import { eventFor, members, potOf } from './seat';
import { stageTable } from './staged-table';

const SCREENS = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1440, 900],
];

describe.skipIf(lacks('chromium', 'the table layout tests'))('the table fits', () => {
  const club = useClubRoom();

  test.for(SCREENS)('at %ix%i, with 2 to 10 players', async ([width, height]) => {
    const [player] = await members(club, `Player ${width}`);
    const id = await eventFor(club, [player]);
    const page = await club.device(width < 1000 ? 'phone' : 'desktop', player.id);
    await page.setViewportSize({ width, height });
    const show = await stageTable(page);
    await page.goto(`/tournaments/${id}/play`);
    const faults = [];

    for (let seats = 2; seats <= 10; seats++) {
      for (const [scene, deal] of Object.entries(SCENES)) {
        const hand = deal(seats);
        show(viewOf(hand, seats, hand.toAct?.seat ?? 1));
        await see(potOf(page)).toHaveText(`Pot ${formatChips(chipsIn(hand))}`);
        const telltale = hand.toAct ? 'bet' : hand.awards.length > 0 ? 'won' : 'chance';
        await page.locator(`[data-part=${telltale}]`).first().waitFor();
        for (const fault of await layoutFaults(page)) faults.push(`${seats}, ${scene}: ${fault}`);
      }
    }
    expect(faults).toEqual([]);

    const winning = await page.getByRole('img', { name: /winning card$/ }).all();
    const cards = await Promise.all(winning.map((card) => card.getAttribute('data-card')));
    expect(cards).toEqual(['Qd', '3c', '3h', 'Qs', 'Qh']);

    // What fits the tightest tall table and the tightest wide one fits any.
    if (height > 640) return;
    // Between them, these sizes use every spot at the table.
    for (const seats of [6, 7, 9, 10]) {
      for (const [scene, deal] of Object.entries(HI_LO_SCENES)) {
        const hand = deal(seats);
        show(viewOf(hand, seats, hand.toAct?.seat ?? 1));
        await see(potOf(page)).toHaveText(`Pot ${formatChips(chipsIn(hand))}`);
        const telltale = hand.toAct ? 'bet' : hand.awards.length > 0 ? 'won' : 'chance';
        await page.locator(`[data-part=${telltale}]`).first().waitFor();
        for (const fault of await layoutFaults(page))
          faults.push(`hi-lo, ${seats}, ${scene}: ${fault}`);
      }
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
});
