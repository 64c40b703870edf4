import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundSizes, seedOrder } from '../../../engine/event/rounds';
import { sumOf } from '../../../engine/prizes/apportion';
import { fillEnvelopes } from '../../../engine/prizes/envelopes';
import { ladderFor, placesPaidIn } from '../../../engine/prizes/format-ladder';
import { buildLadder } from '../../../engine/prizes/ladder';

const STANDARD = { kind: 'standard' } as const;

const shootoutLadder = (entries: number, seatsPerTable: number) =>
  ladderFor(STANDARD, { format: 'shootout', entries, seatsPerTable, poolCents: 900 * entries })
    .prizesCents;

test('a shootout pays whole rounds: 81 at nine seats pay 9, 16 heads-up pay 2, and 32 pay 4', () => {
  expect(shootoutLadder(81, 9)).toHaveLength(9);
  // 50 and 30, scaled up.
  expect(shootoutLadder(16, 2)).toEqual([9000, 5400]);
  // 40, 25, 15 and 10, scaled up, with third and fourth sharing.
  expect(shootoutLadder(32, 2)).toEqual([12_800, 8000, 4000, 4000]);
  expect(shootoutLadder(30, 6)).toEqual(buildLadder(STANDARD, 30, 27_000).prizesCents);
});

test('flights pay no more places than there are qualifiers', () => {
  const field = { format: 'flights', entries: 20, seatsPerTable: 9, poolCents: 13_000 } as const;
  expect(ladderFor(STANDARD, { ...field, qualifiers: 2 }).prizesCents).toEqual([8000, 5000]);
  expect(ladderFor(STANDARD, { ...field, qualifiers: 8 }).prizesCents).toHaveLength(5);
});

test('a cut ladder sums to its pool, never rises, and is as long as it is said to be', () => {
  const plans = fc.constantFrom(STANDARD, { kind: 'share-paid', percent: 40 } as const);
  fc.assert(
    fc.property(
      plans,
      fc.integer({ min: 2, max: 3000 }),
      fc.integer({ min: 2, max: 10 }),
      fc.integer({ min: 100, max: 9999 }),
      (plan, entries, seatsPerTable, each) => {
        const field = {
          format: 'shootout',
          entries,
          seatsPerTable,
          poolCents: entries * each,
        } as const;
        const { prizesCents } = ladderFor(plan, field);
        expect(sumOf(prizesCents)).toBe(field.poolCents);
        expect(prizesCents).toEqual(prizesCents.toSorted((a, b) => b - a));
        expect(prizesCents).toHaveLength(placesPaidIn(plan, field));
      },
    ),
  );
});

test('the best seed meets the worst, and the first two are in different halves', () => {
  expect(seedOrder(8)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
  expect(roundSizes(11, 2)).toEqual([11, 8, 4, 2]);
  expect(roundSizes(82, 9)).toEqual([82, 10, 2]);
});

test('envelopes sum to the pool, none is empty, and of five or more the largest is three medians', () => {
  const counts = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 5000 }));
  fc.assert(
    fc.property(
      counts,
      fc.integer({ min: 10, max: 1e6 }),
      fc.nat(50),
      (players, bountyCents, out) => {
        const poolCents = bountyCents * (players + out);
        const amounts = fillEnvelopes(poolCents, players).flatMap(({ cents, count }) =>
          Array(count).fill(cents),
        );
        expect([amounts.length, sumOf(amounts)]).toEqual([players, poolCents]);
        expect(amounts).toEqual(amounts.toSorted((a, b) => b - a));
        expect(amounts.at(-1)).toBeGreaterThan(0);
        if (players >= 5)
          expect(amounts[0]).toBeGreaterThanOrEqual(
            3 * ((amounts[(players - 1) >> 1] + amounts[players >> 1]) / 2),
          );
      },
    ),
  );
});
