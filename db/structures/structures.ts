import { z } from 'zod';
import { invariant, must } from '../../engine/invariant';
import { MAX_BLIND, MAX_LEVELS, MAX_STAGE_MINUTES } from '../../engine/structures/limits';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import type { Structure } from '../../engine/structures/structure';
import { fieldProblems, type Checked } from '../field-problems';
import type { Database, Sql } from '../pool';
import { isId, lineOfText } from '../text';

const chips = z
  .int('Blinds and antes are whole numbers.')
  .min(0, 'Blinds and antes cannot be negative.')
  .max(MAX_BLIND, 'That is more chips than are safe to count.');
const duration = z
  .number('A duration is a number of minutes.')
  .min(1 / 60, 'A level or break lasts at least a second.')
  .max(MAX_STAGE_MINUTES, `A level or break lasts at most ${MAX_STAGE_MINUTES} minutes.`);

const level = z
  .object({ level: z.int(), small: chips, big: chips, ante: chips, duration })
  .refine(({ small }) => small > 0, 'The small blind must be above zero.')
  .refine(({ small, big }) => small <= big, 'The small blind is above the big blind.');
const stage = z.discriminatedUnion('break', [
  level.safeExtend({ break: z.undefined().optional() }),
  z.object({ break: z.literal(true), duration }),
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

export interface StoredStructure extends Structure {
  id: string;
  name: string;
  archived: boolean;
}

export async function createStructure(
  sql: Sql,
  input: StructureInput,
): Promise<Checked<keyof StructureInput, { id: string }>> {
  const parsed = structureSchema.safeParse(input);
  if (!parsed.success) return fieldProblems(parsed.error);
  const { name, anteKind, levels } = parsed.data;
  const [made] = await sql<{ id: string }[]>`
    insert into blind_structures (name, ante_kind, levels, created_at)
    values (${name}, ${anteKind}, ${sql.json(levels)}, clock_timestamp()) returning id`;
  return { ok: true, id: must(made).id };
}

/** Oldest first, so the standard structure leads. */
export async function listStructures(
  sql: Sql,
  { archived = false }: { archived?: boolean } = {},
): Promise<StoredStructure[]> {
  const rows = await sql<StoredStructure[]>`
    select id, name, levels, ante_kind, archived from blind_structures
    where archived = ${archived} order by created_at, name`;
  return [...rows];
}

export async function findStructure(sql: Sql, id: string): Promise<StoredStructure | null> {
  if (!isId(id)) return null;
  const [structure] = await sql<StoredStructure[]>`
    select id, name, levels, ante_kind, archived from blind_structures where id = ${id}`;
  return structure ?? null;
}

/** Once in a room's life, so that those which the owner changes or archives stay that way. */
export async function seedStructures(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    const first =
      await tx`update private.room set structures_seeded = true where not structures_seeded`;
    if (first.count === 0) return;
    for (const [name, structure] of Object.entries(STANDARD_STRUCTURES)) {
      invariant((await createStructure(tx, { name, ...structure })).ok, `${name} is a structure`);
    }
  });
}
