import { fieldProblems, type Checked } from './field-problems';
import { recordAdminAct } from './log/acts';
import { refuse, type Refused } from './outcome';
import type { Database } from './pool';
import { createStructure, structureSchema, type StructureInput } from './structures/structures';

/** With no id it makes a new one. Events keep the levels that they copied. */
export function saveStructure(
  db: Database,
  adminId: string,
  id: string | null,
  input: StructureInput,
): Promise<Checked<keyof StructureInput, { id: string }> | Refused<'no-such-structure'>> {
  return db.transaction(async (tx) => {
    const parsed = structureSchema.safeParse(input);
    if (!parsed.success) return fieldProblems(parsed.error);
    const { name, anteKind, levels } = parsed.data;
    const saved =
      id === null ? await createStructure(tx, parsed.data) : ({ ok: true, id } as const);
    if (!saved.ok) return saved;
    if (id !== null) {
      const changed = await tx`
        update blind_structures
        set name = ${name}, ante_kind = ${anteKind}, levels = ${tx.json(levels)} where id = ${id}`;
      if (changed.count === 0) return refuse('no-such-structure');
    }
    const text = `${id === null ? 'created' : 'edited'} the blind structure ${name}`;
    await recordAdminAct(tx, { adminId, text });
    return saved;
  });
}

/** An archived structure is offered for no new event. Templates that use it go on doing so. */
export function archiveStructure(
  db: Database,
  adminId: string,
  id: string,
  archived: boolean,
): Promise<void> {
  return db.transaction(async (tx) => {
    const [changed] = await tx<{ name: string }[]>`
      update blind_structures set archived = ${archived}
      where id = ${id} and archived <> ${archived} returning name`;
    if (!changed) return;
    const text = `${archived ? 'archived' : 'restored'} the blind structure ${changed.name}`;
    await recordAdminAct(tx, { adminId, text });
  });
}
