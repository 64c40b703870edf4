import { describe, expect, test } from 'vitest';
import { CARD_SENSE } from '../../../engine/bots/card-sense';
import { decide } from '../../../engine/bots/decide';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { cardsOf } from '../hand/play';
import * as table from './practice-table';

const expectFalling = (values: number[]) =>
  expect(values).toEqual([...new Set(values)].sort((a, b) => b - a));

test.each([
  ['omaha', ['AsAhKsKh', 'JsTs9h8h', 'Ks8d5h2c', '2s2h2d7c']],
  ['omaha_hi_lo', ['AsAh2s3h', 'As2d7hKc', 'KsQdJhTc', '9s9h9d4c']],
])('%s starting hands are in a sensible order', (game, hands) => {
  expectFalling(hands.map((hole) => -CARD_SENSE[game].topShare(cardsOf(hole))));
});

test.each([
  // The nut flush, a small one, a set, and one spade.
  ['omaha', 'Ks9s5s', ['As2sJd7h', '3s2sJd7h', 'KhKdJd7h', 'AsQd3h2c']],
  // Both ways, the nut low alone, a bad low, and neither.
  ['omaha_hi_lo', 'Kh7s6d3cQs', ['Ac2d4s5d', 'Ac2dTh9h', '8c2dTh9h', 'JcJdTs9d']],
])('in %s on %s, hands are valued in a sensible order', (game, board, hands) => {
  const { readHolding } = CARD_SENSE[game];
  expectFalling(hands.map((hole) => readHolding(cardsOf(hole), cardsOf(board)).strength));
});

describe.each(['omaha', 'omaha_hi_lo'] as const)('in %s', (game) => {
  test('a bot makes only legal moves, at any stakes and stacks', () => {
    const random = seededRandom(7);
    let showdowns = 0;
    for (let hand = 0; hand < 1500; hand++) {
      const big = 1 + random.below(10 ** (1 + random.below(9)));
      const strategies = [table.randomPlayer, ...table.bots(1 + random.below(9))];
      const stacks = strategies.map(() => 1 + random.below(big * [1, 10, 100][random.below(3)]));
      const stakes = { ...table.STAKES, small: Math.ceil(big / 2), big, ante: random.below(big) };
      // It throws at an illegal move.
      if (table.playHand(strategies, stacks, random, stakes, game).awards[0].winners[0].hand)
        showdowns++;
    }
    expect(showdowns).toBeGreaterThan(500);
  });

  test('six bots play a fair share of hands, and are seldom all-in', () => {
    const figures = table.statisticsOf(table.playHands(table.bots(6), 100, 1000, game));
    expect(figures.played).toBeGreaterThan(0.2);
    expect(figures.played).toBeLessThan(0.45);
    expect(figures.showdowns).toBeGreaterThan(0.1);
    expect(figures.allIns).toBeLessThan(0.12);
  });

  test.each(['callingStation', 'randomPlayer', 'maniac'] as const)(
    'a bot beats a %s',
    (opponent) => {
      const hands = table.playHands([decide, table[opponent]], 100, 2500, game);
      expect(table.winRate(hands)).toBeGreaterThan(20);
    },
  );
});
