import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourUpNews } from '../../../app/structures/chips/colour-up-words';
import { draftRow, readDraft } from '../../../app/structures/draft';
import { CHIP_COLOURS, worthOf, type ChipSet } from '../../../engine/structures/chip-set';
import { forecast, likelyMinutes } from '../../../engine/structures/forecast';
import { proposeEvening } from '../../../engine/structures/propose';
import { planStacks } from '../../../engine/structures/stacks';
import { isBreak } from '../../../engine/structures/structure';
import { readRetired } from '../../../files/structures/sheet/chips';
import { structureCsv, structureJson } from '../../../files/structures/write-sheet';
import { sheetOf } from '../../files/structures/sheets';

const setOf = (counts: Record<number, number>): ChipSet =>
  Object.entries(counts).map(([value, count], index) => ({
    value: Number(value),
    count,
    colour: CHIP_COLOURS[index],
  }));
const brief = (piles: ChipSet) => piles.map(({ count, value }) => `${count}×${value}`).join(' ');

const CASE = setOf({ 25: 200, 100: 200, 500: 100, 1000: 200, 5000: 50 });
const EVENING = {
  entries: 23,
  rebuys: 6,
  startingStack: 10_000,
  minutes: 240,
  antes: 'big-blind',
  breaks: true,
} as const;

test('a case of 750 deals a card room’s stacks, and rebuys in large chips', () => {
  const { plan, structure, field } = proposeEvening(EVENING, CASE);
  expect([brief(plan.stack), brief(plan.rebuy)]).toEqual(['8×25 8×100 4×500 7×1000', '2×5000']);
  expect(structure.levels.flatMap((stage) => stage.retires ?? []).slice(0, 2)).toEqual([25, 100]);
  expect(Math.abs(likelyMinutes(forecast(structure, field)) - 240)).toBeLessThan(20);
});

test('a stack that the set cannot cover gives way to the nearest, and a crowd to a refusal', () => {
  const home = setOf({ 5: 150, 25: 100, 100: 50 });
  expect(proposeEvening({ ...EVENING, entries: 10, rebuys: 0 }, home).plan.startingStack).toBe(800);
  expect(proposeEvening({ ...EVENING, entries: 60 }, home)).toMatchObject({
    refusal: 'too-few-chips',
  });
});

const sets = fc
  .tuple(
    fc.subarray([1, 5, 7, 10, 20, 25, 50, 100, 250, 500, 1000, 5000, 25_000], {
      minLength: 1,
      maxLength: 7,
    }),
    fc.infiniteStream(fc.integer({ min: 10, max: 600 })),
  )
  .map(([values, counts]) =>
    setOf(Object.fromEntries(values.map((value) => [value, counts.next().value]))),
  );
const wishes = fc.record({
  entries: fc.integer({ min: 2, max: 40 }),
  rebuys: fc.nat(15),
  startingStack: fc.integer({ min: 1, max: 500 }).map((hundreds) => hundreds * 100),
  minutes: fc.integer({ min: 60, max: 480 }),
  antes: fc.constantFrom('none', 'each', 'big-blind'),
  breaks: fc.boolean(),
});

test('any set covers the stacks proposed for it, and the chips in play pay every level', () => {
  fc.assert(
    fc.property(sets, wishes, (set, wish) => {
      const made = proposeEvening(wish, set);
      fc.pre(made.ok);
      const { stack, rebuy, startingStack } = made.plan;
      expect([worthOf(stack), worthOf(rebuy)]).toEqual([
        startingStack,
        wish.rebuys > 0 ? startingStack : 0,
      ]);
      const count = (piles: ChipSet, value: number) =>
        piles.find((pile) => pile.value === value)?.count ?? 0;
      for (const { value } of [...stack, ...rebuy]) {
        expect(
          count(stack, value) * wish.entries + count(rebuy, value) * wish.rebuys,
        ).toBeLessThanOrEqual(count(set, value));
      }

      let inPlay = made.plan.inUse;
      expect(inPlay[0].value).toBe(stack[0].value);
      for (const stage of made.structure.levels) {
        if (isBreak(stage)) {
          inPlay = inPlay.filter(({ value }) => !stage.retires?.includes(value));
          expect(worthOf(inPlay)).toBeGreaterThanOrEqual(
            (wish.entries + wish.rebuys) * startingStack,
          );
        } else {
          const amounts = [stage.small, stage.big, stage.ante, ...inPlay.map(({ value }) => value)];
          expect(amounts.filter((amount) => amount % inPlay[0].value !== 0)).toEqual([]);
        }
      }
      const { levels } = made.structure;
      expect(startingStack / levels[0].big).toBeGreaterThanOrEqual(10);
      expect(readDraft(levels.map(draftRow))).toEqual({ levels, errors: {} });
      expect(sheetOf(structureCsv(made.structure)).levels).toEqual(levels);
      expect(sheetOf(structureJson('Live', made.structure)).levels).toEqual(levels);
    }),
    { numRuns: 80 },
  );
});

test('a stack is found whenever the chips can make it', () => {
  const counts = fc.tuple(
    fc.integer({ min: 3, max: 20 }),
    fc.nat(20),
    fc.nat(20),
    fc.integer({ min: 1, max: 20 }),
  );
  fc.assert(
    fc.property(counts, fc.integer({ min: 2, max: 30 }), fc.nat(29), (each, entries, spare) => {
      const stack = setOf(
        Object.fromEntries([25, 100, 500, 1000].map((value, at) => [value, each[at]])),
      );
      const set = stack.map((pile) => ({ ...pile, count: pile.count * entries + spare }));
      expect(planStacks(set, worthOf(stack), { entries, rebuys: 0 })).not.toBeNull();
    }),
  );
});

test.each(['100, 1,000', '100,1000', '100 1k', '1 000s and 100s', '100/1000'])(
  'colour up %s',
  (text) => {
    expect(readRetired(text)).toEqual([100, 1000]);
  },
);

test('a clock tells of a colour-up until its break is over', () => {
  const level = (number: number) => ({ level: number, small: 1, big: 2, ante: 0, duration: 9 });
  const levels = [level(1), level(2), { break: true, duration: 5, retires: [25, 100] }, level(3)];
  const news = (number: number, rest = null) =>
    colourUpNews(levels, { level: level(number), break: rest });
  expect([news(1), news(3, { durationMs: 1, endsAt: 1 }), news(3)]).toEqual([
    'Colour up the 25s and 100s after level 2',
    'Colour up the 25s and 100s now',
    null,
  ]);
});
