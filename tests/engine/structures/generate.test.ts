import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averageStackAt, forecast, likelyMinutes } from '../../../engine/structures/forecast';
import { generateStructure } from '../../../engine/structures/generate';
import { STANDARD_STRUCTURES } from '../../../engine/structures/standard-structures';
import { structureCsv } from '../../../files/structures/write-sheet';
import { sheetOf } from '../../files/structures/sheets';

const { Standard, Deep } = STANDARD_STRUCTURES;
const TWENTY = { entries: 20, startingStack: 10_000 };

test('twenty players on the standard structure finish between levels 12 and 15', () => {
  // 200,000 chips: a hand costs 3,500 heads-up at level 12, and 10,500 at level 15.
  const plan = forecast(Standard, TWENTY);
  expect(plan).toMatchObject({ earliestMinutes: 110, latestMinutes: 150 });
  expect([0, 65, 130, 150].map((minutes) => averageStackAt(minutes, TWENTY, plan))).toEqual([
    10_000, 44_721, 200_000, 200_000,
  ]);
});

test('breaks make an event longer, and several seats make a satellite shorter', () => {
  expect(forecast(Deep, TWENTY).earliestMinutes).toBe(14 * 15 + 3 * 5);
  expect(forecast(Standard, { ...TWENTY, hourlyBreaks: true }).latestMinutes).toBeCloseTo(163.6, 1);
  expect(forecast(Standard, { ...TWENTY, winners: 4 }).latestMinutes).toBe(110);
});

test('the forecast goes on past the last level', () => {
  const levels = [{ level: 1, small: 1, big: 2, ante: 0, duration: 1 }];
  expect(forecast({ levels, anteKind: 'each' }, TWENTY).levels.at(-1).big).toBeGreaterThan(6000);
});

test('a generated structure is playable and ends within a sixth of the wanted time', () => {
  const wishes = fc.record({
    entries: fc.integer({ min: 2, max: 10_000 }),
    startingStack: fc.integer({ min: 500, max: 1_000_000 }),
    minutes: fc.integer({ min: 20, max: 720 }),
    antes: fc.constantFrom('none', 'each', 'big-blind'),
    breaks: fc.boolean(),
  });
  fc.assert(
    fc.property(wishes, (wish) => {
      const structure = generateStructure(wish);
      expect(sheetOf(structureCsv(structure))).toMatchObject(structure);
      const minutes = likelyMinutes(forecast(structure, wish));
      expect(Math.abs(minutes / wish.minutes - 1)).toBeLessThan(1 / 6);
    }),
    { numRuns: 25 },
  );
});
