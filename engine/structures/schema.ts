import { z } from 'zod';
import { lineOfText } from '../text';
import { MAX_DENOMINATIONS } from './chip-set';
import { MAX_BLIND, MAX_LEVELS, MAX_STAGE_MINUTES } from './limits';

const chips = z
  .int('Blinds and antes are whole numbers.')
  .min(0, 'Blinds and antes cannot be negative.')
  .max(MAX_BLIND, 'That is more chips than are safe to count.');
const duration = z
  .number('A duration is a number of minutes.')
  .min(1 / 60, 'A level or break lasts at least a second.')
  .max(MAX_STAGE_MINUTES, `A level or break lasts at most ${MAX_STAGE_MINUTES} minutes.`);

const retires = z
  .array(chips.min(1, 'A chip is worth at least 1.'))
  .min(1, 'Name the chips to colour up.')
  .max(MAX_DENOMINATIONS, `Colour up at most ${MAX_DENOMINATIONS} kinds of chip.`);

const level = z
  .object({ level: z.int(), small: chips, big: chips, ante: chips, duration })
  .refine(({ small }) => small > 0, 'The small blind must be above zero.')
  .refine(({ small, big }) => small <= big, 'The small blind is above the big blind.');
const stage = z.discriminatedUnion('break', [
  level.safeExtend({ break: z.undefined().optional() }),
  z.object({ break: z.literal(true), duration, retires: retires.optional() }),
]);

export const structureSchema = z.object({
  name: lineOfText('Give the structure a name.', 60),
  anteKind: z.enum(['each', 'big-blind']).default('each'),
  levels: z
    .array(stage)
    .max(2 * MAX_LEVELS, 'That is too many levels and breaks.')
    .refine(
      (stages) => stages.filter((one) => !one.break).length <= MAX_LEVELS,
      `A structure has at most ${MAX_LEVELS} levels.`,
    )
    .refine(([first]) => first && !first.break, 'A structure opens with a level.')
    .refine(
      (stages) => stages.filter((one) => !one.break).every((one, index) => one.level === index + 1),
      'Levels are numbered from 1, and breaks are not counted.',
    ),
});
export type StructureInput = z.input<typeof structureSchema>;
