import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { answerTopUp } from '../../../club/credits/allowance';
import { listTopUpRequests } from '../../../db/credits/top-ups';
import { MAX_PAGE_SIZE } from '../../../db/paging';
import { hyphenated } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { pageQuery } from '../../http/api/paging';
import { sentencesOf } from '../../http/api/refusals';
import { amountCents, cents, id, iso, time } from '../../http/api/values';
import { actOnMember, MEMBER_PROBLEMS, reason, type MemberAct } from '../../members/acts.server';
import { requireMemberRow } from '../../members/api/shapes';
import { statementJson, statementShape, walletJson, walletShape } from './shapes';

const adjustment = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['grant', 'removal', 'ticket_grant']),
    amount_cents: amountCents,
    reason,
  }),
  z.strictObject({ type: z.literal('ticket_removal'), ticket_id: id, reason }),
]);

function actOf(sent: z.output<typeof adjustment>): MemberAct {
  const { reason } = sent;
  return sent.type === 'ticket_removal'
    ? { intent: 'ticket-removal', ticketId: sent.ticket_id, reason }
    : // The request's own key has already kept out any repeat.
      { intent: hyphenated(sent.type), amount: sent.amount_cents, reason, key: randomUUID() };
}

export const creditOperations = [
  operation({
    id: 'getWallet',
    method: 'GET',
    path: '/members/{id}/wallet',
    summary: 'A member’s credits and tickets',
    access: 'club',
    answer: walletShape,
    async run({ context: { db }, params }) {
      await requireMemberRow(db.sql, params.id);
      return walletJson(db.sql, params.id);
    },
  }),

  operation({
    id: 'listTransfers',
    method: 'GET',
    path: '/members/{id}/transfers',
    summary: 'A member’s statement, newest first',
    access: 'club',
    query: pageQuery,
    answer: statementShape,
    async run({ context: { db }, params, query }) {
      await requireMemberRow(db.sql, params.id);
      return statementJson(db.sql, params.id, query);
    },
  }),

  operation({
    id: 'adjustWallet',
    method: 'POST',
    path: '/members/{id}/transfers',
    summary: 'Give or take credits or a ticket',
    description: 'The member sees the `reason` in their statement.',
    access: 'club',
    movesCredits: true,
    body: adjustment,
    status: 201,
    answer: walletShape,
    refusals: sentencesOf(MEMBER_PROBLEMS),
    async run({ context, caller, params, body }) {
      const who = { adminId: caller.member.id, memberId: params.id };
      const done = await actOnMember(context, who, actOf(body));
      return done.ok ? walletJson(context.db.sql, params.id) : done;
    },
  }),

  operation({
    id: 'listTopUpRequests',
    method: 'GET',
    path: '/top-up-requests',
    summary: 'The requests for credits that have waited longest',
    description: `At most ${MAX_PAGE_SIZE}. Answering one takes it off the list.`,
    access: 'club',
    answer: z.object({
      top_up_requests: z.array(
        z.object({ id, member_id: id, name: z.string(), amount_cents: cents, asked_at: time }),
      ),
    }),
    run: async ({ context }) => ({
      top_up_requests: (await listTopUpRequests(context.db.sql)).map((request) => ({
        id: request.id,
        member_id: request.userId,
        name: request.name,
        amount_cents: request.amountCents,
        asked_at: iso(request.askedAt),
      })),
    }),
  }),

  operation({
    id: 'answerTopUpRequest',
    method: 'POST',
    path: '/top-up-requests/{id}/answer',
    summary: 'Approve or decline a request for credits',
    access: 'club',
    movesCredits: true,
    body: z.strictObject({ approve: z.boolean() }),
    answer: walletShape,
    refusals: { 'already-answered': 'No request with that id is waiting for an answer.' },
    async run({ context, caller, params, body }) {
      const answered = await answerTopUp(context, {
        ...body,
        adminId: caller.member.id,
        requestId: params.id,
      });
      return answered.ok ? walletJson(context.db.sql, answered.userId) : answered;
    },
  }),
];
