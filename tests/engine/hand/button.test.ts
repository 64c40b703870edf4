import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { firstLineup, nextLineup, type Lineup } from '../../../engine/hand/button';

const at = (button: number, smallBlind: number, bigBlind: number) => ({
  button,
  smallBlind,
  bigBlind,
});

describe('the dead button', () => {
  test.each([
    ['moves on one seat', [1, 2, 3, 4], at(1, 2, 3), at(2, 3, 4), [3, 4, 1, 2]],
    ['skips empty seats', [2, 5, 9], at(2, 5, 9), at(5, 9, 2), [9, 2, 5]],
    ['is dead when the small blind has left', [1, 3, 4], at(1, 2, 3), at(2, 3, 4), [3, 4, 1]],
    [
      'leaves a dead small blind when the big has left',
      [1, 2, 4],
      at(1, 2, 3),
      at(2, 3, 4),
      [4, 1, 2],
    ],
    [
      'keeps a newcomer between it and the blind waiting',
      [1, 2, 3, 4, 5],
      at(1, 2, 4),
      at(2, 4, 5),
      [4, 5, 1, 2],
    ],
    [
      'lets nobody wait if fewer than three would play',
      [3, 4, 5],
      at(1, 2, 4),
      at(3, 4, 5),
      [4, 5, 3],
    ],
    ['takes a third player in as the big blind', [1, 4, 7], at(1, 1, 4), at(1, 4, 7), [4, 7, 1]],
    ['or on the button', [1, 2, 4], at(1, 1, 4), at(2, 4, 1), [4, 1, 2]],
  ])('%s', (_, occupied, last, positions, dealtIn) => {
    expect(nextLineup(occupied, last)).toEqual({ positions, dealtIn });
  });

  test.each([
    ['A', [2, 3], at(3, 3, 2)],
    ['B', [1, 3], at(3, 3, 1)],
    ['C', [1, 2], at(2, 2, 1)],
  ])('from A button, B small and C big, when %s busts', (_, occupied, positions) => {
    expect(nextLineup(occupied, at(1, 2, 3)).positions).toEqual(positions);
  });

  test('is first drawn at random', () => {
    const random = seededRandom(1);
    const drawn = Array.from({ length: 50 }, () => firstLineup([2, 5, 9], random).positions);
    expect(new Set(drawn.map((each) => Object.values(each).join()))).toEqual(
      new Set(['2,5,9', '5,9,2', '9,2,5']),
    );
  });
});

/** The seats passed on the way round from one seat to another, neither of them included. */
function between(from: number, to: number): number[] {
  const next = (from % 10) + 1;
  return next === to ? [] : [next, ...between(next, to)];
}

function expectSound({ positions, dealtIn }: Lineup, occupied: number[]): void {
  const { button, smallBlind, bigBlind } = positions;
  const waiting = occupied.filter((seat) => !dealtIn.includes(seat));
  expect(dealtIn).toEqual(
    [...between(button, button), button].filter((seat) => dealtIn.includes(seat)),
  );
  expect(occupied).toEqual(expect.arrayContaining(dealtIn));
  if (occupied.length === 2) {
    expect([dealtIn, smallBlind]).toEqual([[bigBlind, button], button]);
    return;
  }
  expect(dealtIn.length).toBeGreaterThanOrEqual(3);
  expect(between(bigBlind, smallBlind)).toContain(button);
  expect(between(button, smallBlind)).toEqual(expect.arrayContaining(waiting));
  const blinds = occupied.includes(smallBlind) ? [smallBlind, bigBlind] : [bigBlind];
  expect(dealtIn.slice(0, blinds.length)).toEqual(blinds);
}

test('while players come and go, nobody misses a big blind or posts two running', () => {
  const seats = (maxLength: number, minLength = 0) =>
    fc.uniqueArray(fc.integer({ min: 1, max: 10 }), { minLength, maxLength });
  const property = fc.property(
    seats(10, 2),
    fc.array(seats(3), { minLength: 10, maxLength: 30 }),
    fc.nat(),
    (first, changes, seed) => {
      let occupied = first;
      let lineup = firstLineup(occupied, seededRandom(seed));
      expectSound(lineup, occupied);
      for (const changed of changes) {
        const arrivals = changed.filter((seat) => !occupied.includes(seat));
        const next = [...occupied.filter((seat) => !changed.includes(seat)), ...arrivals];
        if (next.length >= 2) occupied = next;
        const last = lineup.positions;
        lineup = nextLineup(occupied, last);
        const { bigBlind, smallBlind } = lineup.positions;

        expectSound(lineup, occupied);
        expect(bigBlind).not.toBe(last.bigBlind);
        expect(between(last.bigBlind, bigBlind).filter((seat) => occupied.includes(seat))).toEqual(
          [],
        );
        if (occupied.length > 2) expect(smallBlind).toBe(last.bigBlind);
      }
    },
  );
  fc.assert(property, { seed: 34, numRuns: 300 });
});
