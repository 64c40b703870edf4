import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLadder, paidPlaces, seatsAwarded } from '../../../engine/prizes/ladder';
import { prizePool, type PrizePlan } from '../../../engine/prizes/plan';
import { planProblem } from '../../../engine/prizes/plan-problem';
import { tiersOf } from '../../../engine/prizes/tiers';
import { ladderFaults, stretchesOf } from './curve-checker';

const STANDARD: PrizePlan = { kind: 'standard' };
const paying = (percent: number): PrizePlan => ({ kind: 'share-paid', percent });
const shares = (...basisPoints: number[]): PrizePlan => ({ kind: 'percentages', basisPoints });
const seatsAt = (seatCostCents: number): PrizePlan => ({ kind: 'seats', seatCostCents });
const prizes = (plan: PrizePlan, entries: number, poolCents: number) =>
  buildLadder(plan, entries, poolCents).prizesCents;

describe('the standard ladder', () => {
  test.each([
    [1, 4, [100]],
    [5, 6, [65, 35]],
    [7, 19, [50, 30, 20]],
    [20, 49, [40, 25, 15, 10, 10]],
    [50, 66, [30, 20, 12, 8, 6, 5, 5, 5, 5, 4]],
  ])('from %i to %i entries pays %j', (from, to, percentages) => {
    for (let entries = from; entries <= to; entries++) {
      expect(prizes(STANDARD, entries, 100)).toEqual(percentages);
    }
  });

  test('cents left over go by largest fraction, then better place', () => {
    expect(prizes(STANDARD, 7, 1003)).toEqual([501, 301, 201]);
    expect(prizes(STANDARD, 5, 10)).toEqual([7, 3]);
    expect(prizes(STANDARD, 20, 105)).toEqual([42, 26, 16, 11, 10]);
  });

  test('a share that rounds to nothing is not a paid place', () => {
    expect(prizes(STANDARD, 50, 2)).toEqual([1, 1]);
  });

  test('an empty pool pays nobody', () => {
    expect(prizes(STANDARD, 100, 0)).toEqual([]);
  });
});

test('the pool is the larger of the buy-ins and the guarantee', () => {
  expect(prizePool({ buyInCents: 1000, guaranteeCents: 5000 }, 4)).toBe(5000);
  expect(prizePool({ buyInCents: 1000, guaranteeCents: 5000 }, 6)).toBe(6000);
});

describe("an admin's own ladder", () => {
  test('winner takes all', () => {
    expect(prizes({ kind: 'winner-takes-all' }, 500, 12_345)).toEqual([12_345]);
  });

  test('with fewer entries than paid places, the remaining shares are scaled up', () => {
    expect(prizes(shares(5000, 3000, 2000), 3, 8000)).toEqual([4000, 2400, 1600]);
    expect(prizes(shares(5000, 3000, 2000), 2, 8000)).toEqual([5000, 3000]);
  });

  test.each([
    [10, 30, 3],
    [10, 31, 4],
    [12.5, 200, 25],
    [7, 100, 7],
    [0.01, 50, 1],
    [100, 40, 40],
  ])('paying %d%% of %i entries is %i places', (percent, entries, places) => {
    expect(prizes(paying(percent), entries, entries * 1000)).toHaveLength(places);
  });

  test('paying 15% is the standard curve', () => {
    expect(prizes(paying(15), 777, 777_000)).toEqual(prizes(STANDARD, 777, 777_000));
  });

  test('up to a third of the field can be paid at least one and a half buy-ins', () => {
    expect(prizes(paying(30), 300, 300_000).at(-1)).toBeGreaterThanOrEqual(1500);
  });
});

describe('a satellite', () => {
  test('47 entries at 10 for a 100+10 target win four seats, and 30 for fifth', () => {
    expect(buildLadder(seatsAt(11_000), 47, 47_000)).toEqual({
      prizesCents: [11_000, 11_000, 11_000, 11_000, 3000],
      seats: 4,
      seatCostCents: 11_000,
    });
  });

  test('with no remainder, only seats are paid', () => {
    expect(prizes(seatsAt(11_000), 22, 22_000)).toEqual([11_000, 11_000]);
  });

  test('when every entry wins, the remainder is shared equally', () => {
    expect(buildLadder(seatsAt(1000), 3, 5000)).toMatchObject({
      prizesCents: [1667, 1667, 1666],
      seats: 3,
    });
  });

  test('with no seat, the winner takes the pool', () => {
    expect(buildLadder(seatsAt(11_000), 5, 5000)).toMatchObject({ prizesCents: [5000], seats: 0 });
  });
});

test('every ladder sums to the pool, never rises, and agrees with the quick counts', () => {
  const upToDigits = (most: number) =>
    fc
      .integer({ min: 0, max: most })
      .chain((digits) => fc.integer({ min: 1, max: 9 * 10 ** digits }));
  const plans = fc.oneof(
    fc.constantFrom<PrizePlan>(STANDARD, { kind: 'winner-takes-all' }),
    fc.integer({ min: 1, max: 10_000 }).map((basisPoints) => paying(basisPoints / 100)),
    fc.array(fc.integer({ min: 1, max: 300 }), { maxLength: 30 }).map((rest) => {
      const first = rest.reduce((left, share) => left - share, 10_000);
      return shares(first, ...rest.sort((a, b) => b - a));
    }),
    upToDigits(8).map(seatsAt),
  );
  const property = fc.property(plans, upToDigits(3), upToDigits(15), (plan, entries, pool) => {
    const ladder = buildLadder(plan, entries, pool);
    expect(planProblem(plan)).toBeNull();
    expect(ladderFaults(stretchesOf(ladder.prizesCents), pool)).toEqual([]);
    expect(ladder.prizesCents.length).toBeLessThanOrEqual(entries);
    expect(paidPlaces(plan, entries, pool)).toBe(ladder.prizesCents.length);
    expect(seatsAwarded(plan, entries, pool)).toBe(ladder.seats);
  });
  fc.assert(property, { numRuns: 5000, seed: 1 });
});

test('tiers join equal prizes, but never a seat with credits', () => {
  expect(tiersOf({ prizesCents: [500, 500, 500, 200], seats: 2, seatCostCents: 500 })).toEqual([
    { from: 1, to: 2, prizeCents: 500, seat: true },
    { from: 3, to: 3, prizeCents: 500, seat: false },
    { from: 4, to: 4, prizeCents: 200, seat: false },
  ]);
});

test.each([
  [shares(), 'Give a percentage for at least first place.'],
  [shares(5000, 3000, 1950), 'The percentages add up to 99.5%, not 100%.'],
  [shares(3000, 5000, 2000), 'Place 2 would win more than place 1.'],
  [shares(10_000, 0), 'The percentage for place 2 must be above zero.'],
  [shares(9999.5, 0.5), 'The percentage for place 1 can have at most two decimals.'],
  [paying(0), 'The share of entries paid must be above 0% and at most 100%.'],
  [paying(101), 'The share of entries paid must be above 0% and at most 100%.'],
  [paying(NaN), 'The share of entries paid must be above 0% and at most 100%.'],
  [paying(0.001), 'The share of entries paid can have at most two decimals.'],
  [seatsAt(0), "A satellite's target must have a buy-in or a fee, so that a seat has a cost."],
])('the plan %j is refused: %s', (plan, sentence) => {
  expect(planProblem(plan)).toBe(sentence);
});
