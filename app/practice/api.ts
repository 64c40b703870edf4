import { z } from 'zod';
import { startPractice } from '../../club/practice/start';
import { GAMES } from '../../engine/event/kinds';
import { id } from '../http/api/values';
import { operation } from '../http/api/operation';
import { botChoiceFields } from './fields';
import { PRACTICE_PROBLEMS } from './words';

export const practiceOperations = [
  operation({
    id: 'startPractice',
    method: 'POST',
    path: '/me/practice',
    summary: 'Start a free sit-and-go against five bots, which your tokens may play',
    description: 'It starts at once. If you are still in one, that is given and no other is made.',
    access: 'play',
    body: z.strictObject({
      ...botChoiceFields,
      game: z.enum(GAMES).optional(),
      afresh: z
        .boolean()
        .optional()
        .describe('Ends a game that you are still in, and starts another.'),
    }),
    answer: z.object({ tournament_id: id, resumed: z.boolean() }),
    refusals: PRACTICE_PROBLEMS,
    async run({ context, caller, body }) {
      const game = await startPractice(context, caller.member.id, { ...body, byToken: true });
      return game.ok ? { tournament_id: game.id, resumed: game.resumed } : game;
    },
  }),
];
