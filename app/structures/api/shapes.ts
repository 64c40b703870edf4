import { z } from 'zod';
import type { StoredStructure } from '../../../db/structures/structures';
import { chips, id } from '../../http/api/values';

const duration = z.number().describe('In minutes.');
const level = z.object({ level: z.int(), small: chips, big: chips, ante: chips, duration });
const pause = z.object({
  break: z.literal(true),
  duration,
  retires: z
    .array(chips)
    .optional()
    .describe('The values of the chips that are coloured up in it.'),
});

export const levelsShape = z.array(z.union([level, pause])).meta({ id: 'Levels' });
export const bigBlindAnte = z.boolean().describe('The big blind pays the one ante.');

export const structureShape = z
  .object({
    id,
    name: z.string(),
    big_blind_ante: bigBlindAnte,
    levels: levelsShape,
    archived: z.boolean().describe('The pages offer it for no new event.'),
  })
  .meta({ id: 'Structure' });

export const structureInput = z.strictObject({
  name: z.string(),
  big_blind_ante: bigBlindAnte,
  levels: z.array(z.union([level.strict(), pause.strict()], 'Give a level or a break.')),
});

export function structureJson(structure: StoredStructure): z.input<typeof structureShape> {
  const { id, name, anteKind, levels, archived } = structure;
  return { id, name, big_blind_ante: anteKind === 'big-blind', levels: [...levels], archived };
}
