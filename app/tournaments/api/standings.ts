import { z } from 'zod';
import { listRoundTables } from '../../../db/tournaments/rounds';
import { readEntriesOf, readStandings } from '../../../db/tournaments/standings';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { chips, id, search } from '../../http/api/values';
import { requireListing } from './shapes';
import { standingJson, standingShape } from './standing-shape';

const MOST_ROUND_TABLES = 1024;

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
    id: 'listRoundTables',
    method: 'GET',
    path: '/tournaments/{id}/rounds',
    summary: 'A shootout’s tables so far, round by round',
    description: `A bracket’s tables run from top to bottom. A round of over ${MOST_ROUND_TABLES} tables is left out.`,
    access: 'room',
    answer: z.object({
      tables: z.array(
        z.object({
          round: z.int(),
          table: z.int().describe('0 is the final table.'),
          open: z.boolean(),
          players: z.array(
            z.object({
              entry_id: id,
              player_id: id,
              name: z.string(),
              seed: z.int().nullable(),
              stack: chips.nullable().describe('Null for one who is out, or has moved on.'),
              won: z.boolean().describe('They went on from this table, or won the event at it.'),
            }),
          ),
        }),
      ),
    }),
    async run({ context: { db }, params }) {
      await requireListing(db.sql, params.id);
      const tables = await listRoundTables(db.sql, params.id, MOST_ROUND_TABLES);
      return {
        tables: tables.map(({ number, players, ...table }) => ({
          ...table,
          table: number,
          players: players.map((one) => ({
            ...one,
            entry_id: one.entryId,
            player_id: one.playerId,
          })),
        })),
      };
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
