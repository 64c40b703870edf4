import { z } from 'zod';
import { readChat } from '../../db/chat/lines';
import { CHAT_KEPT_DAYS } from '../../engine/chat/limits';
import { REACTIONS } from '../../engine/chat/reactions';
import { operation } from '../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../http/api/paging';
import { id, iso, time } from '../http/api/values';
import { requireListing } from '../tournaments/api/shapes';

const lineShape = z
  .object({
    player_id: id,
    name: z.string(),
    text: z.string(),
    reaction: z.enum(REACTIONS).nullable().describe('For a reaction, whose words are the `text`.'),
    from_rail: z.boolean().describe('Said by a spectator, and heard only by spectators.'),
    out: z.boolean().describe('Said to the players by somebody who was out of the event.'),
    at: time,
  })
  .meta({ id: 'ChatLine' });

export const chatOperations = [
  operation({
    id: 'listChat',
    method: 'GET',
    path: '/tournaments/{id}/chat',
    summary: 'The chat of an event or of one table, newest first',
    description: `Only the lines that you could have heard, for ${CHAT_KEPT_DAYS} days. To talk, use the socket.`,
    access: 'room',
    query: pageQuery.extend({
      table: z.coerce
        .number()
        .int()
        .min(0)
        .max(1e9)
        .optional()
        .describe('Left out, the chat of the whole event.'),
    }),
    answer: z.object({ lines: z.array(lineShape), next_cursor: nextCursor }),
    async run({ context: { db }, caller, params, query }) {
      await requireListing(db.sql, params.id);
      const { rows, next } = await readChat(db.sql, {
        ...query,
        tournamentId: params.id,
        table: query.table ?? null,
        readerId: caller?.member.id ?? null,
      });
      const lines = rows.map((line) => ({
        ...line,
        player_id: line.playerId,
        from_rail: line.fromRail,
        at: iso(line.at),
      }));
      return { lines, next_cursor: cursorOf(next) };
    },
  }),
];
