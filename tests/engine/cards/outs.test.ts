import { expect, test } from 'vitest';
import { CARDS } from '../../../engine/cards/card';
import { outsOf } from '../../../engine/cards/outs';
import { shuffled } from '../../../engine/cards/random';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { cardsOf } from '../hand/play';
import { naiveOmahaHigh, naiveOmahaLow } from './naive-omaha';

/** Each hand's outs in the order of the alphabet, with `=` after one that only splits. */
function outs(hands: string, board: string, game?: string): string[] {
  return outsOf(hands.split(' ').map(cardsOf), cardsOf(board), { game }).map((own) =>
    own
      .map(({ card, splits }) => card + (splits ? '=' : ''))
      .sort()
      .join(' '),
  );
}

test.for([
  [
    'a heart that pairs the board fills the set',
    'AhKh 9s9d',
    '9h5h2cJd',
    ['3h 4h 6h 7h 8h Qh Th', ''],
  ],
  [
    'on the flop an out takes the lead on the turn',
    'AsKd QcQd',
    '7h4s2c',
    ['Ac Ad Ah Kc Kh Ks', ''],
  ],
  [
    'a worse kicker can win or be counterfeited into a tie',
    'AsQd Ah3d',
    'AcKs9d7h',
    ['', '3c 3h 3s 7c= 7d= 7s= 9c= 9h= 9s='],
  ],
  ['a tie has outs to win it all', 'AhKh AsKd', 'Qh7h2c3s', ['2h 3h 4h 5h 6h 8h 9h Jh Th', '']],
  ['a hand that is drawing dead has none', 'AsAd 7c2d', 'AhAc9s', ['', '']],
  ["a third player's cards are no outs", 'KsKd 8c8d 8h2c', 'Qs7d3h4c', ['', '8s', '']],
  ['there are none before the flop', 'AsKd QcQd', '', ['', '']],
  ['or after the river', 'AsKd QcQd', '7h4s2c9d9s', ['', '']],
])("in hold'em %s", ([, hands, board, expected]) => {
  expect(outs(hands, board)).toEqual(expected);
});

test('in Omaha one heart in the hand draws to no flush', () => {
  expect(outs('Ah9c9d2s KsKd4c4d', 'Kh7h3hQs', 'omaha')).toEqual(['', '']);
});

test('in hi-lo a low card is an out to half of the pot', () => {
  expect(outs('Ac2d9h9s KsKdQcJc', 'Kh8d7cQs', 'omaha_hi_lo')).toEqual([
    '3c= 3d= 3h= 3s= 4c= 4d= 4h= 4s= 5c= 5d= 5h= 5s= 6c= 6d= 6h= 6s=',
    '',
  ]);
});

test.for(['omaha', 'omaha_hi_lo'])('%s outs agree with a plain count on random deals', (game) => {
  const random = seededRandom(7);
  for (let deal = 0; deal < 20; deal++) {
    const deck = shuffled(CARDS, random);
    const hands = [0, 4, 8].map((from) => deck.slice(from, from + 4));
    const board = deck.slice(12, 15 + (deal % 2));
    const twelfths = (on: string[]): number[] => {
      const lows = hands.map((hole) => (game === 'omaha' ? 0 : naiveOmahaLow(hole, on)));
      const halves = [
        hands.map((hole) => naiveOmahaHigh(hole, on)),
        ...(lows.some(Boolean) ? [lows] : []),
      ];
      const shares = [0, 0, 0];
      for (const half of halves) {
        const best = [0, 1, 2].filter((index) => half[index] === Math.max(...half));
        for (const index of best) shares[index] += 12 / halves.length / best.length;
      }
      return shares;
    };
    const now = twelfths(board);
    const next = deck.slice(12 + board.length).map((card) => [card, twelfths([...board, card])]);
    expect(outsOf(hands, board, { game }).map((own) => own.map(({ card }) => card).sort())).toEqual(
      now.map((held, index) =>
        next
          .filter(([, after]) => after[index] > held)
          .map(([card]) => card)
          .sort(),
      ),
    );
  }
});
