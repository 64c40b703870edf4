import { z } from 'zod';
import { archiveStructure, saveStructure } from '../../../db/edit-structure';
import { toPage } from '../../../db/paging';
import type { Database, Sql } from '../../../db/pool';
import { findStructure, listStructures } from '../../../db/structures/structures';
import { badFields, noSuch } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { structureInput, structureJson, structureShape } from './shapes';

async function readStructure(sql: Sql, id: string): Promise<z.input<typeof structureShape>> {
  const structure = await findStructure(sql, id);
  if (!structure) throw noSuch('blind structure');
  return structureJson(structure);
}

/** Returns its id. */
async function save(
  db: Database,
  staffId: string,
  id: string | null,
  { name, levels, big_blind_ante }: z.output<typeof structureInput>,
): Promise<string> {
  const anteKind = big_blind_ante ? 'big-blind' : 'each';
  const saved = await saveStructure(db, staffId, id, { name, levels, anteKind });
  if (saved.ok) return saved.id;
  throw saved.refusal === 'invalid' ? badFields(saved.problems) : noSuch('blind structure');
}

export const structureOperations = [
  operation({
    id: 'listStructures',
    method: 'GET',
    path: '/structures',
    summary: 'Blind structures, oldest first',
    access: 'events',
    query: pageQuery.extend({
      archived: z.enum(['true', 'false']).default('false').describe('The archived ones instead.'),
    }),
    answer: z.object({ structures: z.array(structureShape), next_cursor: nextCursor }),
    async run({ context, query: { archived, cursor = 0, limit } }) {
      const all = await listStructures(context.db.sql, { archived: archived === 'true' });
      const { rows, next } = toPage(all.slice(cursor), limit, () => cursor + limit);
      return { structures: rows.map(structureJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getStructure',
    method: 'GET',
    path: '/structures/{id}',
    summary: 'A blind structure',
    access: 'events',
    answer: structureShape,
    run: ({ context, params }) => readStructure(context.db.sql, params.id),
  }),

  operation({
    id: 'createStructure',
    method: 'POST',
    path: '/structures',
    summary: 'Create a blind structure',
    access: 'events',
    body: structureInput.partial({ big_blind_ante: true }),
    status: 201,
    answer: structureShape,
    run: async ({ context: { db }, caller, body }) =>
      readStructure(
        db.sql,
        await save(db, caller.member.id, null, { big_blind_ante: false, ...body }),
      ),
  }),

  operation({
    id: 'updateStructure',
    method: 'PATCH',
    path: '/structures/{id}',
    summary: 'Change, archive or restore a blind structure',
    description: 'Only what is sent changes. Existing events keep the levels that they copied.',
    access: 'events',
    body: structureInput.extend({ archived: z.boolean() }).partial(),
    answer: structureShape,
    async run({ context: { db }, caller, params: { id }, body: { archived, ...changes } }) {
      const before = await readStructure(db.sql, id);
      if (Object.keys(changes).length > 0) {
        await save(db, caller.member.id, id, { ...before, ...changes });
      }
      if (archived !== undefined) await archiveStructure(db, caller.member.id, id, archived);
      return readStructure(db.sql, id);
    },
  }),
];
