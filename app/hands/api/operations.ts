import { z } from 'zod';
import { wasArchived } from '../../../db/archives/archived';
import { findHand, listHands } from '../../../db/hands/read';
import { archivedError } from '../../archives/refusals';
import { apiError } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { requireListing } from '../../tournaments/api/shapes';
import { handJson, handShape } from './shapes';

export const handOperations = [
  operation({
    id: 'listHands',
    method: 'GET',
    path: '/tournaments/{id}/hands',
    summary: 'The finished hands that you were dealt into, newest first',
    access: 'read',
    query: pageQuery,
    answer: z.object({ hands: z.array(handShape), next_cursor: nextCursor }),
    async run({ context: { db, sealer }, caller, params, query }) {
      if ((await requireListing(db.sql, params.id)).handsArchived) throw archivedError();
      const whose = { tournamentId: params.id, playerId: caller.member.id };
      const { rows, next } = await listHands(db.sql, sealer, whose, query);
      return { hands: rows.map(handJson), next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'getHand',
    method: 'GET',
    path: '/tournaments/{id}/hands/{number}',
    summary: 'Any finished hand, with the cards that you saw',
    description: 'An admin sees no more than anybody else.',
    access: 'room',
    answer: handShape,
    async run({ context: { db, sealer }, caller, params }) {
      const key = { tournamentId: params.id, number: Number(params.number) };
      const hand = await findHand(db.sql, sealer, key, caller?.member.id ?? null);
      if (!hand && (await wasArchived(db.sql, key))) throw archivedError();
      if (!hand) throw apiError('not_found', 'There is no such hand, or it has not ended.');
      return handJson(hand);
    },
  }),
];
