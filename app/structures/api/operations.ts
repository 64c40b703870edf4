import { z } from 'zod';
import { createStructure, editStructure } from '../../../club/structures/save';
import { toPage } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import { findStructure, listStructures } from '../../../db/structures/structures';
import type { AnteKind } from '../../../engine/hand/hand';
import { badFields, noSuch } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { chipSetOperations } from './chips';
import { structureInput, structureJson, structureShape } from './shapes';

async function readStructure(sql: Sql, id: string): Promise<z.input<typeof structureShape>> {
  const structure = await findStructure(sql, id);
  if (!structure) throw noSuch('blind structure');
  return structureJson(structure);
}

function anteKindOf(bigBlindAnte: boolean | undefined): AnteKind {
  return bigBlindAnte ? 'big-blind' : 'each';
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
    async run({ context, caller, body: { big_blind_ante, ...body } }) {
      const made = await createStructure(context, caller.member.id, {
        ...body,
        anteKind: anteKindOf(big_blind_ante),
      });
      if (!made.ok) throw badFields(made.problems);
      return readStructure(context.db.sql, made.id);
    },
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
    async run({ context, caller, params: { id }, body: { big_blind_ante, ...body } }) {
      const antes = big_blind_ante !== undefined && { anteKind: anteKindOf(big_blind_ante) };
      const saved = await editStructure(context, caller.member.id, id, { ...body, ...antes });
      if (saved.ok) return readStructure(context.db.sql, id);
      throw saved.refusal === 'invalid' ? badFields(saved.problems) : noSuch('blind structure');
    },
  }),

  ...chipSetOperations,
];
