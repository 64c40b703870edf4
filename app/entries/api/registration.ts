import { z } from 'zod';
import { register, unregister } from '../../../club/entries/register';
import { contributionSchema } from '../../../club/shuffle/contribute';
import { readBalance } from '../../../db/credits/wallet';
import { operation } from '../../http/api/operation';
import { sentencesOf } from '../../http/api/refusals';
import { cents, flightNumber, id } from '../../http/api/values';
import { ENTER_PROBLEMS, limitGuesses, WITHDRAW_PROBLEMS } from '../refusals.server';

const payment = z.enum(['credits', 'ticket']);

export const registrationOperations = [
  operation({
    id: 'register',
    method: 'POST',
    path: '/tournaments/{id}/registration',
    summary: 'Enter, or re-enter, to play by token',
    description: 'The event must have `token_play`. Everybody sees that the entry is a token’s.',
    access: 'play',
    movesCredits: true,
    body: z.strictObject({
      pay_with: payment.optional().describe('If left out, a ticket is used before credits.'),
      price_cents: cents.optional().describe('Refused unless the buy-in and fee add up to this.'),
      flight: flightNumber.optional(),
      password: z.string().max(200).optional(),
      contribution: contributionSchema
        .optional()
        .describe('256 random bits for a checkable shuffle. It counts only before the start.'),
    }),
    status: 201,
    answer: z.object({
      entry_id: id,
      paid_with: payment,
      re_entry: z.boolean(),
      balance_cents: cents,
    }),
    refusals: sentencesOf(ENTER_PROBLEMS),
    around: ({ context, caller, body }, proceed) =>
      limitGuesses(context, { userId: caller.member.id, password: body.password }, proceed),
    async run({ context, caller, params, body }) {
      const userId = caller.member.id;
      const entered = await register(context, {
        tournamentId: params.id,
        userId,
        payWith: body.pay_with,
        priceCents: body.price_cents,
        flight: body.flight,
        password: body.password,
        contribution: body.contribution,
        byToken: true,
      });
      if (!entered.ok) return entered;
      return {
        entry_id: entered.entryId,
        paid_with: entered.paidWith,
        re_entry: entered.reEntry,
        balance_cents: await readBalance(context.db.sql, userId),
      };
    },
  }),

  operation({
    id: 'unregister',
    method: 'DELETE',
    path: '/tournaments/{id}/registration',
    summary: 'Withdraw before the start, with a refund',
    access: 'play',
    movesCredits: true,
    answer: z.object({ balance_cents: cents }),
    refusals: WITHDRAW_PROBLEMS,
    async run({ context, caller, params }) {
      const userId = caller.member.id;
      const left = await unregister(context, { tournamentId: params.id, userId });
      return left.ok ? { balance_cents: await readBalance(context.db.sql, userId) } : left;
    },
  }),
];
