import type { Database } from '../../db/pool';
import {
  insertStructure,
  lockStructure,
  markStructuresSeeded,
  updateStructure,
  type NamedStructure,
} from '../../db/structures/structures';
import { fieldProblems, refuse, type Checked, type Refused } from '../../engine/outcome';
import { structureSchema, type StructureInput } from '../../engine/structures/schema';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import type { ClubServices } from '../command';
import { changesSince } from '../revision';
import { asStaff } from '../staff';

type Field = keyof StructureInput;

export function createStructure(
  services: ClubServices,
  staffId: string,
  input: StructureInput,
): Promise<Checked<Field, { id: string }>> {
  return asStaff(services, staffId, async ({ tx, log }) => {
    const parsed = structureSchema.safeParse(input);
    if (!parsed.success) return fieldProblems(parsed.error);
    await log({ type: 'structure', did: 'created', name: parsed.data.name });
    return { ok: true, id: await insertStructure(tx, parsed.data) };
  });
}

/**
 * Changes only what is sent. Events keep the levels that they copied. An archived structure is
 * offered for no new event, and templates that use it go on doing so.
 */
export function editStructure(
  services: ClubServices,
  staffId: string,
  id: string,
  { archived, ...sent }: Partial<NamedStructure> & { archived?: boolean },
  revision?: string,
): Promise<Checked<Field> | Refused<'no-such-structure'>> {
  return asStaff(services, staffId, async ({ tx, log }) => {
    const old = await lockStructure(tx, id);
    if (!old) return refuse('no-such-structure');
    const edit = changesSince(revision, old, sent);
    if (!edit.ok) return edit;
    const parsed = structureSchema.safeParse({ ...old, ...edit.changes });
    if (!parsed.success) return fieldProblems(parsed.error);
    const { name } = parsed.data;
    await updateStructure(tx, { ...parsed.data, id, archived: archived ?? old.archived });
    if (Object.keys(edit.changes).length > 0) await log({ type: 'structure', did: 'edited', name });
    if (archived === !old.archived)
      await log({ type: 'structure', did: archived ? 'archived' : 'restored', name });
    return { ok: true };
  });
}

/** Once in a room's life, so that those which the owner changes or archives stay that way. */
export function seedStructures(db: Database): Promise<void> {
  return db.transaction(async (tx) => {
    if (!(await markStructuresSeeded(tx))) return;
    for (const [name, structure] of Object.entries(STANDARD_STRUCTURES)) {
      await insertStructure(tx, { name, ...structure });
    }
  });
}
