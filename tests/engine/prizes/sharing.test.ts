import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { divideByChips } from '../../../engine/prizes/by-chips';
import { cancellationPrizes } from '../../../engine/prizes/cancellation';
import { buildLadder } from '../../../engine/prizes/ladder';
import { prizesAt } from '../../../engine/prizes/ties';

const ladderOf = (...prizesCents: number[]) => ({ prizesCents, seats: 0, seatCostCents: 0 });
const credits = (...amounts: number[]) =>
  amounts.map((prizeCents) => ({ prizeCents, seatWon: false }));
const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);
const SATELLITE = buildLadder({ kind: 'seats', seatCostCents: 11_000 }, 47, 47_000);

describe('a tie', () => {
  const ladder = ladderOf(4000, 2500, 1500, 1001, 1000);

  test("of one is that place's prize, or nothing outside the money", () => {
    expect(prizesAt(ladder, 2, 1)).toEqual(credits(2500));
    expect(prizesAt(ladder, 6, 1)).toEqual(credits(0));
  });

  test('shares the places that it covers, the odd cent to the earlier entry', () => {
    expect(prizesAt(ladder, 4, 2)).toEqual(credits(1001, 1000));
  });

  test('on the bubble shares the last prize', () => {
    expect(prizesAt(ladder, 5, 3)).toEqual(credits(334, 333, 333));
  });

  test('inside the seats wins seats', () => {
    const seat = { prizeCents: 11_000, seatWon: true };
    expect(prizesAt(SATELLITE, 3, 2)).toEqual([seat, seat]);
  });

  test('that spans the last seat is paid in credits', () => {
    expect(prizesAt(SATELLITE, 4, 2)).toEqual(credits(7000, 7000));
  });
});

describe('by chips', () => {
  test('each gets the lowest prize, and the rest goes by chips', () => {
    expect(divideByChips([5000, 3000, 2000], [50, 30, 20])).toEqual([4000, 3200, 2800]);
  });

  test('nobody gets more than the highest prize, and the excess goes to the others by chips', () => {
    expect(divideByChips([5000, 3000, 2000], [10, 960, 30])).toEqual([2250, 5000, 2750]);
  });

  test("one player's excess can carry the next to the cap", () => {
    expect(divideByChips([1000, 1000, 900, 500], [900, 90, 6, 4])).toEqual([1000, 1000, 740, 660]);
  });

  test('any stacks get the whole sum, within the prizes, and more chips never get less', () => {
    const player = fc.tuple(fc.integer({ min: 1, max: 1e14 }), fc.integer({ min: 1, max: 1e14 }));
    const property = fc.property(fc.array(player, { minLength: 1, maxLength: 12 }), (players) => {
      const prizes = players.map(([prize]) => prize).sort((a, b) => b - a);
      const stacks = players.map(([, stack]) => stack).sort((a, b) => b - a);
      const paid = divideByChips(prizes, stacks);
      expect(sum(paid)).toBe(sum(prizes));
      expect(paid).toEqual(paid.toSorted((a, b) => b - a));
      expect(paid[0]).toBeLessThanOrEqual(prizes[0]);
      expect(paid.at(-1)).toBeGreaterThanOrEqual(prizes.at(-1));
    });
    fc.assert(property, { numRuns: 1000, seed: 1 });
  });
});

describe('cancelling', () => {
  test('before the money: a pool of 9,000, 100 left and an eighth of the chips is 607.50', () => {
    const stacks = [99_000, ...new Array<number>(99).fill(7000)];
    const paid = cancellationPrizes(buildLadder({ kind: 'standard' }, 300, 900_000), stacks);
    expect(paid[0]).toBe(60_750);
    expect(sum(paid)).toBe(900_000);
  });

  test('odd cents go to those listed first', () => {
    expect(cancellationPrizes(ladderOf(101), [5, 5, 5])).toEqual([34, 34, 33]);
  });

  test('in the money, only the prizes that nobody has won are divided, by chips', () => {
    expect(cancellationPrizes(ladderOf(5000, 3000, 2000), [75, 25])).toEqual([4500, 3500]);
    expect(cancellationPrizes(ladderOf(5000, 3000, 2000), [50, 30, 20])).toEqual([
      4000, 3200, 2800,
    ]);
  });

  test('an empty pool pays nothing', () => {
    expect(cancellationPrizes(ladderOf(), [10, 20])).toEqual([0, 0]);
  });
});
