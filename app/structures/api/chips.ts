import { z } from 'zod';
import { saveChipSet } from '../../../club/structures/chip-set';
import { readChipSet } from '../../../db/structures/chip-set';
import { pileSchema } from '../../../engine/structures/chip-set';
import { proposeEvening, WISH_LIMITS } from '../../../engine/structures/propose';
import { badFields } from '../../http/api/errors';
import { hyphenated } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { chips } from '../../http/api/values';
import { TOO_FEW_CHIPS } from '../generate.server';
import { bigBlindAnte, levelsShape } from './shapes';

const piles = z.array(z.object(pileSchema.shape));
const within = ([min, max]: [number, number]): z.ZodInt => z.int().min(min).max(max);

export const chipSetOperations = [
  operation({
    id: 'getChipSet',
    method: 'GET',
    path: '/chip-set',
    summary: 'The club’s chips, smallest first',
    access: 'events',
    answer: z.object({ chips: piles }),
    run: async ({ context }) => ({ chips: await readChipSet(context.db.sql) }),
  }),

  operation({
    id: 'replaceChipSet',
    method: 'PUT',
    path: '/chip-set',
    summary: 'Say which chips the club has',
    access: 'events',
    body: z.strictObject({ chips: z.array(pileSchema) }),
    answer: z.object({ chips: piles }),
    async run({ context, caller, body }) {
      const saved = await saveChipSet(context, caller.member.id, body.chips);
      if (!saved.ok) throw badFields(saved.problems);
      return { chips: await readChipSet(context.db.sql) };
    },
  }),

  operation({
    id: 'generateStructure',
    method: 'POST',
    path: '/structures/generate',
    summary: 'Propose levels, and stacks from the club’s chips',
    description:
      'Nothing is saved. Send `levels` and `big_blind_ante` to `POST /structures` to keep them.',
    access: 'events',
    body: z.strictObject({
      players: within(WISH_LIMITS.entries),
      rebuys: within(WISH_LIMITS.rebuys).default(0).describe('In all, each of a starting stack.'),
      starting_stack: within(WISH_LIMITS.startingStack),
      minutes: within(WISH_LIMITS.minutes),
      antes: z.enum(['none', 'each', 'big_blind']).default('big_blind'),
      breaks: z.boolean().default(true),
      use_chip_set: z.boolean().default(false),
    }),
    answer: z.object({
      levels: levelsShape,
      big_blind_ante: bigBlindAnte,
      starting_stack: chips.describe('With the chip set, the nearest that it covers.'),
      stack: piles.describe('For each player. Empty without the chip set.'),
      rebuy: piles,
      other_stacks: z.array(chips).describe('Others that the set covers.'),
    }),
    refusals: { 'too-few-chips': TOO_FEW_CHIPS },
    async run({ context, body }) {
      const wishes = {
        ...body,
        entries: body.players,
        startingStack: body.starting_stack,
        antes: hyphenated(body.antes),
      };
      const made = proposeEvening(
        wishes,
        body.use_chip_set ? await readChipSet(context.db.sql) : null,
      );
      if (!made.ok) return made;
      return {
        levels: made.structure.levels,
        big_blind_ante: made.structure.anteKind === 'big-blind',
        starting_stack: made.field.startingStack,
        stack: made.plan?.stack ?? [],
        rebuy: made.plan?.rebuy ?? [],
        other_stacks: made.otherStacks,
      };
    },
  }),
];
