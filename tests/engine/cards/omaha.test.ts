import { expect, test } from 'vitest';
import { CARDS } from '../../../engine/cards/card';
import { equities } from '../../../engine/cards/equity';
import { judgeOf, readingOf } from '../../../engine/cards/judges';
import { shuffled } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { cardsOf } from '../hand/play';
import { naiveOmahaHigh, naiveOmahaLow } from './naive-omaha';
import { naiveScore } from './naive-ranking';

const HI_LO = { game: 'omaha_hi_lo' } as const;

test('highs and lows are ranked as by trying all 60 hands, and named with two hole cards', () => {
  const random = seededRandom(4);
  const judge = judgeOf(HI_LO);
  let lows = 0;
  for (let deal = 0; deal < 600; deal++) {
    const cards = shuffled(CARDS, random, 11 + (deal % 3));
    const [a, b, board] = [cards.slice(0, 4), cards.slice(4, 8), cards.slice(8)];
    const order = (rank) => Math.sign(rank(a, board) - rank(b, board));
    expect([order(judge.high), order(judge.low)]).toEqual([
      order(naiveOmahaHigh),
      order(naiveOmahaLow),
    ]);

    const [high, low] = [judge.nameHigh(a, board), judge.nameLow(a, board)];
    expect(naiveScore(high.cards)).toBe(naiveOmahaHigh(a, board));
    expect(low !== null).toBe(naiveOmahaLow(a, board) > 0);
    for (const { cards: five } of low ? [high, low] : [high]) {
      expect([a, board].map((some) => five.filter((card) => some.includes(card)).length)).toEqual([
        2, 3,
      ]);
    }
    if (low) lows++;
  }
  expect(lows).toBeGreaterThan(60);
});

test.each([
  ['7c9dAs7d', '', { name: 'a pair of Sevens' }],
  ['7c9dAs2d', '', { name: 'high card Ace' }],
  ['AsKd9h9c', '9s5s2s', { name: 'three of a kind, Nines', plays: ['9h', '9c'] }],
  // The board pairs the deuce, and leaves too few other ranks.
  ['Ac2dKsKd', 'Kh7s6d2c', { name: 'three of a kind, Kings', plays: ['Ks', 'Kd'] }],
  [
    'Ac2dKsKd',
    'Kh7s6d3c',
    {
      name: 'three of a kind, Kings',
      plays: ['Ks', 'Kd'],
      low: { name: '7-6-3-2-A low', plays: ['Ac', '2d'] },
    },
  ],
  [
    'As2s8dKd',
    '3s4s5s',
    {
      name: 'a straight flush, Ace to Five',
      plays: ['As', '2s'],
      low: { name: '5-4-3-2-A low', plays: ['As', '2s'] },
    },
  ],
])('%s on "%s" reads as %j', (hole, board, reading) => {
  expect(readingOf(HI_LO, cardsOf(hole), cardsOf(board))).toEqual(reading);
});

test('on the turn, chances are the exact shares of the pot', () => {
  const hands = ['KsKdQcJc', 'Ac2dTh9h'].map(cardsOf);
  const shares = (game) => equities(hands, cardsOf('Kh7s6dQs'), seededRandom(1), { game });
  // Four eights and three jacks make a straight, and 16 of the 40 cards make a low.
  expect(shares('omaha')).toEqual([33 / 40, 7 / 40]);
  expect(shares('omaha_hi_lo')).toEqual([27 / 40, 13 / 40]);
});

test('before the flop, two hands that differ only in their suits are even to within a point', () => {
  const [first, second] = equities(
    ['AsKs2h3h', 'AdKd2c3c'].map(cardsOf),
    [],
    seededRandom(1),
    HI_LO,
  );
  expect(Math.abs(first - 0.5)).toBeLessThan(0.01);
  expect(first + second).toBeCloseTo(1);
});
