import { z } from 'zod';
import { readEntriesOf, readStandings } from '../../../db/tournaments/standings';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { search } from '../../http/api/values';
import { requireListing } from './shapes';
import { standingJson, standingShape } from './standing-shape';

export const standingOperations = [
  operation({
    id: 'listStandings',
    method: 'GET',
    path: '/tournaments/{id}/standings',
    summary: 'Every entry: the entrants, then the chip counts, then the results',
    description:
      'Those still in come first, by chips. During play the order changes with every hand, so an ' +
      'entry may move from one page to another while they are read.',
    access: 'room',
    query: pageQuery.extend({ search }),
    answer: z.object({ standings: z.array(standingShape), next_cursor: nextCursor }),
    async run({ context: { db }, params, query }) {
      await requireListing(db.sql, params.id);
      const { rows, next } = await readStandings(db.sql, params.id, query);
      return { standings: rows.map(standingJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getRegistration',
    method: 'GET',
    path: '/tournaments/{id}/registration',
    summary: 'Your own entries, best first',
    access: 'read',
    answer: z.object({ entries: z.array(standingShape) }),
    async run({ context: { db }, caller, params }) {
      await requireListing(db.sql, params.id);
      const entries = await readEntriesOf(db.sql, params.id, caller.member.id);
      return { entries: entries.map(standingJson) };
    },
  }),
];
