import { must } from '../../engine/invariant';
import type { Structure } from '../../engine/structures/structure';
import type { Sql } from '../pool';
import { isId } from '../text';

export interface NamedStructure extends Structure {
  name: string;
}

export interface StoredStructure extends NamedStructure {
  id: string;
  archived: boolean;
}

export async function insertStructure(
  tx: Sql,
  { name, anteKind, levels }: NamedStructure,
): Promise<string> {
  const [made] = await tx<{ id: string }[]>`
    insert into blind_structures (name, ante_kind, levels, created_at)
    values (${name}, ${anteKind}, ${JSON.stringify(levels)}::text::jsonb, clock_timestamp())
    returning id`;
  return must(made).id;
}

export async function updateStructure(tx: Sql, structure: StoredStructure): Promise<void> {
  const { id, name, anteKind, levels, archived } = structure;
  await tx`
    update blind_structures set name = ${name}, ante_kind = ${anteKind}, archived = ${archived},
      levels = ${JSON.stringify(levels)}::text::jsonb
    where id = ${id}`;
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

export async function lockStructure(tx: Sql, id: string): Promise<StoredStructure | null> {
  if (isId(id)) await tx`select from blind_structures where id = ${id} for no key update`;
  return findStructure(tx, id);
}

/** True only the first time. */
export async function markStructuresSeeded(tx: Sql): Promise<boolean> {
  const first =
    await tx`update private.room set structures_seeded = true where not structures_seeded`;
  return first.count > 0;
}
