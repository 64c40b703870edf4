import { z } from 'zod';
import { featureTable } from '../../club/broadcast/feature-table';
import { readBroadcast } from '../../db/broadcast/read';
import { SECOND_MS } from '../../engine/units';
import { archivedError } from '../archives/refusals';
import { handJson, handShape } from '../hands/api/shapes';
import { apiError } from '../http/api/errors';
import { underscored } from '../http/api/names';
import { operation } from '../http/api/operation';
import { cents, chips, count, id } from '../http/api/values';
import { FEATURE_REFUSALS } from './words';

const table = z.int().min(0).nullable().describe('Null leaves the choice to the room.');

export const broadcastOperations = [
  operation({
    id: 'getBroadcast',
    method: 'GET',
    path: '/tournaments/{id}/broadcast',
    summary: 'A hand from a streamable event’s featured table, with every card, five minutes late',
    access: 'room',
    query: z.strictObject({
      after: z.coerce
        .number('Use a hand’s number.')
        .int()
        .min(0)
        .optional()
        .describe('Gives the next released hand after this one. If left out, the latest.'),
    }),
    answer: z.object({
      state: z.enum(['coming', 'on_air', 'paused', 'over']),
      more: z.boolean().describe('A later hand has been released too.'),
      aired: z
        .object({
          hand: handShape,
          level_remaining_seconds: count.describe('When it was dealt. The rest is as it ended.'),
          players_left: count,
          average_stack: chips,
          prize_pool_cents: cents,
          leaders: z.array(z.object({ player_id: id, name: z.string(), stack: chips })),
        })
        .nullable(),
    }),
    async run({ context: { db, sealer }, params, query }) {
      const broadcast = await readBroadcast(db.sql, sealer, params.id, query.after ?? null);
      if (!broadcast)
        throw apiError('not_found', 'There is no such tournament, or it is not streamable.');
      if (broadcast === 'archived') throw archivedError();
      const { state, more, aired } = broadcast;
      return {
        state: underscored(state),
        more,
        aired: aired && {
          hand: handJson(aired.hand),
          level_remaining_seconds: Math.round(aired.scene.levelRemainingMs / SECOND_MS),
          players_left: aired.scene.playersLeft,
          average_stack: aired.scene.averageStack,
          prize_pool_cents: aired.scene.poolCents,
          leaders: aired.leaders.map((leader) => ({ ...leader, player_id: leader.playerId })),
        },
      };
    },
  }),
  operation({
    id: 'featureTable',
    method: 'PUT',
    path: '/tournaments/{id}/broadcast',
    summary: 'Choose the table that is broadcast',
    access: 'events',
    body: z.strictObject({ table }),
    answer: z.object({ table }),
    refusals: FEATURE_REFUSALS,
    async run({ context, caller, params, body }) {
      const done = await featureTable(context, caller.member.id, params.id, body.table);
      return done.ok ? body : done;
    },
  }),
];
