import { z } from 'zod';
import { askForTopUp, claimRefill } from '../../../club/credits/allowance';
import { revokeToken } from '../../../club/tokens/tokens';
import { listCurrentSeats } from '../../../db/tournaments/seats';
import { must } from '../../../engine/invariant';
import { SCOPES } from '../../../engine/members/roles';
import { statementJson, statementShape, walletJson, walletShape } from '../../credits/api/shapes';
import { operation } from '../../http/api/operation';
import { pageQuery } from '../../http/api/paging';
import { amountCents, id } from '../../http/api/values';
import { memberShape, readMemberJson } from './shapes';

export const meOperations = [
  operation({
    id: 'getMe',
    method: 'GET',
    path: '/me',
    summary: 'Whose token this is, and what it may do',
    access: 'read',
    answer: z.object({
      ...memberShape.shape,
      scopes: z.array(z.enum(SCOPES)).describe('Those that the member’s role allows just now.'),
      playing_in: z.array(id).describe('The running tournaments that you are still in.'),
    }),
    run: async ({ context: { db }, caller: { member, scopes } }) => ({
      ...(await readMemberJson(db.sql, member.id)),
      scopes,
      playing_in: (await listCurrentSeats(db.sql, member.id)).map((seat) => seat.tournamentId),
    }),
  }),

  operation({
    id: 'revokeToken',
    method: 'DELETE',
    path: '/me/token',
    summary: 'Revoke the token that is sent with this request',
    access: 'read',
    answer: z.object({ revoked: z.literal(true) }),
    async run({ context, caller }) {
      await revokeToken(context, must(caller.tokenId), { memberId: caller.member.id });
      return { revoked: true } as const;
    },
  }),

  operation({
    id: 'getMyWallet',
    method: 'GET',
    path: '/me/wallet',
    summary: 'Your credits and tickets',
    access: 'read',
    answer: walletShape,
    run: ({ context, caller }) => walletJson(context.db.sql, caller.member.id),
  }),

  operation({
    id: 'listMyTransfers',
    method: 'GET',
    path: '/me/transfers',
    summary: 'Your statement, newest first',
    access: 'read',
    query: pageQuery,
    answer: statementShape,
    run: ({ context, caller, query }) => statementJson(context.db.sql, caller.member.id, query),
  }),

  operation({
    id: 'claimRefill',
    method: 'POST',
    path: '/me/refill',
    summary: 'Take the club’s allowance',
    access: 'play',
    movesCredits: true,
    answer: walletShape,
    refusals: { 'no-refill-due': 'No refill is due just now.' },
    async run({ context, caller: { member } }) {
      const claimed = await claimRefill(context, member.id);
      return claimed.ok ? walletJson(context.db.sql, member.id) : claimed;
    },
  }),

  operation({
    id: 'askForTopUp',
    method: 'POST',
    path: '/me/top-up-request',
    summary: 'Ask an admin for credits',
    access: 'play',
    body: z.strictObject({ amount_cents: amountCents }),
    status: 201,
    answer: walletShape,
    refusals: {
      'bad-amount': 'Ask for more than nothing.',
      'already-asked': 'You have asked already, and an admin has yet to answer.',
    },
    async run({ context, caller: { member }, body }) {
      const asked = await askForTopUp(context, member.id, body.amount_cents);
      return asked.ok ? walletJson(context.db.sql, member.id) : asked;
    },
  }),
];
