import { expect, test } from 'vitest';
import { equities } from '../../../engine/cards/equity';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { cardsOf } from '../hand/play';

function chances(hands: string, board = ''): number[] {
  return equities(hands.split(' ').map(cardsOf), cardsOf(board), seededRandom(1));
}

test('a flush draw against a set has seven outs in 44 cards', () => {
  expect(chances('AhKh 9s9d', '9h5h2cJd')).toEqual([7 / 44, 37 / 44]);
});

test('set under set on the flop wins on 43 of 990 boards', () => {
  expect(chances('7s7d KsKd', 'Kc7h2c')[0]).toBe(43 / 990);
});

test('a tie is shared, and a hand drawing dead has nothing', () => {
  expect(chances('AsKd AdKs 3c2d', 'QhJhTc8s')).toEqual([0.5, 0.5, 0]);
  expect(chances('AsKs 3c2d', 'QsJsTs')).toEqual([1, 0]);
});

test('before the flop, the sample is within half a point of all 1,712,304 boards', () => {
  expect(chances('AsAh KdKc')).toEqual([expect.closeTo(0.81255, 2), expect.closeTo(0.18745, 2)]);
});
