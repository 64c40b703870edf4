import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLadder, paidPlaces } from '../../../engine/prizes/ladder';
import { curveFaults, placesOffTheCurve, stretchesOf } from './curve-checker';

const STANDARD = { kind: 'standard' } as const;

function prizes(entries: number, poolCents: number): number[] {
  return buildLadder(STANDARD, entries, poolCents).prizesCents;
}

function faults(entries: number, poolCents: number): string[] {
  const ladder = prizes(entries, poolCents);
  const found = curveFaults(stretchesOf(ladder), entries, poolCents);
  if (paidPlaces(STANDARD, entries, poolCents) !== ladder.length) found.push('paidPlaces');
  return found.map((fault) => `${entries} entries, pool ${poolCents}: ${fault}`);
}

const EVERY_FIELD = Array.from({ length: 3000 - 66 }, (_, index) => 67 + index);
const LARGE_FIELDS = [4999, 9999, 10_000, 10_001, 31_337, 100_000, 253_692, 300_000];
const BUY_INS_CENTS = [1, 9, 10, 11, 67, 100, 667, 1000, 10_900, 1_000_000, 29_999_999_999];

describe.each(BUY_INS_CENTS)('at a buy-in of %i cents', (buyIn) => {
  test('every field to 3,000 and a spread to 300,000 meet every condition', () => {
    const fields = [...EVERY_FIELD, ...LARGE_FIELDS];
    expect(fields.flatMap((entries) => faults(entries, entries * buyIn))).toEqual([]);
  });
});

describe.each(BUY_INS_CENTS.filter((cents) => cents >= 10))('at a buy-in of %i cents', (buyIn) => {
  test('every prize is near the curve', () => {
    for (const entries of [67, 68, 80, 100, 133, 180, 500, 1234, 10_000, 50_000]) {
      const pool = entries * buyIn;
      expect(placesOffTheCurve(prizes(entries, pool), entries, pool), `${entries}`).toEqual([]);
    }
  });
});

test('a guarantee or a freeroll of any size meets every condition', () => {
  const scale = fc.integer({ min: 1, max: 15 });
  const pool = scale.chain((digits) => fc.integer({ min: 1, max: 9 * 10 ** digits }));
  const field = fc.oneof(fc.integer({ min: 67, max: 400 }), fc.integer({ min: 67, max: 20_000 }));
  fc.assert(
    fc.property(field, pool, (entries, cents) => {
      expect(faults(entries, cents)).toEqual([]);
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test('first prize is 14% from 10,000 entries', () => {
  for (const entries of [10_000, 300_000]) {
    expect(prizes(entries, entries * 1000)[0] / (entries * 1000)).toBeCloseTo(0.14, 2);
  }
});

test('a pool with fewer cents than paid places pays a cent each as far as it goes', () => {
  expect(prizes(1000, 3)).toEqual([1, 1, 1]);
});

describe('the checker notices', () => {
  const good = prizes(200, 200_000);
  const moved = (from: number, to: number, cents: number) =>
    good.map((prize, i) => prize + (i + 1 === to ? cents : i + 1 === from ? -cents : 0));

  test.each([
    ['sum', moved(1, 0, 1)],
    ['rises', moved(1, 30, 1000)],
    ['15% paid', good.slice(0, -1)],
    ['first prize', moved(2, 1, 5000)],
    ['minimum', moved(30, 1, good[29] - 1400)],
    ['first nine differ', moved(8, 1, good[7] - good[8])],
    ['two digits', moved(1, 10, 1)],
    ['tiers', moved(30, 1, 100)],
    ['under a cent', moved(30, 1, good[29])],
  ])('%s', (fault, ladder) => {
    expect(curveFaults(stretchesOf(ladder), 200, 200_000)).toContain(fault);
  });

  test('a prize far from the curve', () => {
    expect(placesOffTheCurve(moved(3, 2, 8000), 200, 200_000)).toEqual([2, 3]);
  });
});
