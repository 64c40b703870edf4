import { z } from 'zod';
import { buyChips } from '../../../club/entries/buy-chips';
import { readBalance } from '../../../db/credits/wallet';
import { hyphenated } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { cents, chips } from '../../http/api/values';
import { BUY_PROBLEMS } from '../refusals.server';

export const chipOperations = [
  operation({
    id: 'buyChips',
    method: 'POST',
    path: '/tournaments/{id}/purchases',
    summary: 'Rebuy, or take the add-on',
    description:
      'For an entry that was made by token. The chips arrive between your hands. ' +
      'If they can no longer be used by then, the price is refunded.',
    access: 'play',
    movesCredits: true,
    body: z.strictObject({
      kind: z.enum(['rebuy', 'add_on']),
      price_cents: cents.optional().describe('Refused unless this is the price.'),
    }),
    status: 201,
    answer: z.object({ chips, price_cents: cents, balance_cents: cents }),
    refusals: BUY_PROBLEMS,
    async run({ context, caller, params, body }) {
      const userId = caller.member.id;
      const order = { tournamentId: params.id, userId, kind: hyphenated(body.kind), byToken: true };
      const bought = await buyChips(context, { ...order, priceCents: body.price_cents });
      if (!bought.ok) return bought;
      return {
        chips: bought.chips,
        price_cents: bought.cents,
        balance_cents: await readBalance(context.db.sql, userId),
      };
    },
  }),
];
