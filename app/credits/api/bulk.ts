import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  creditMembers,
  MAX_BULK_MEMBERS,
  type BulkCredits,
  type BulkPlan,
} from '../../../club/credits/bulk';
import { MAX_CENTS } from '../../../engine/credits';
import { refuse } from '../../../engine/outcome';
import { hyphenated } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { cents, count, id } from '../../http/api/values';
import { reason } from '../../members/acts.server';
import { BULK_PROBLEMS } from '../bulk/refusals';

const request = z.strictObject({
  mode: z
    .enum(['give', 'top_up', 'set'])
    .describe('Each is given the amount, is brought up to it, or is brought up or down to it.'),
  amount_cents: z.int().min(0).max(MAX_CENTS),
  reason,
  member_ids: z
    .array(id)
    .min(1)
    .max(MAX_BULK_MEMBERS)
    .optional()
    .describe('Left out, it is for every active member.'),
  seen_within_days: z
    .int()
    .min(1)
    .max(3650)
    .optional()
    .describe('Only those seen so lately. Not with `member_ids`.'),
});

const ONE_CHOICE = { path: ['seen_within_days'], error: 'Give this or member_ids, and not both.' };
const hasOneChoice = (sent: z.output<typeof request>): boolean =>
  !sent.member_ids || !sent.seen_within_days;

const planShape = z
  .object({
    changes: z.array(
      z.object({
        member_id: id,
        name: z.string(),
        balance_cents: cents.describe('Before the change.'),
        change_cents: z.int().describe('Negative when credits are taken back.'),
      }),
    ),
    unchanged: count,
    given_cents: cents,
    taken_cents: cents,
    shown: z.string().describe('Stands for these changes, in a confirmation.'),
  })
  .meta({ id: 'BulkTransfers' });

function bulkFrom(sent: z.output<typeof request>): BulkCredits {
  return {
    mode: hyphenated(sent.mode),
    amountCents: sent.amount_cents,
    reason: sent.reason,
    memberIds: sent.member_ids,
    seenWithinDays: sent.seen_within_days,
  };
}

function planJson(plan: BulkPlan): z.input<typeof planShape> {
  return {
    changes: plan.changes.map(({ playerId, name, balanceCents, changeCents }) => ({
      member_id: playerId,
      name,
      balance_cents: balanceCents,
      change_cents: changeCents,
    })),
    unchanged: plan.unchanged,
    given_cents: plan.givenCents,
    taken_cents: plan.takenCents,
    shown: plan.shown,
  };
}

export const bulkCreditOperations = [
  operation({
    id: 'previewBulkTransfers',
    method: 'POST',
    path: '/bulk-transfers/preview',
    summary: 'What changing many members’ credits would do',
    access: 'club',
    body: request.refine(hasOneChoice, ONE_CHOICE),
    answer: planShape,
    refusals: BULK_PROBLEMS,
    async run({ context, caller, body }) {
      const result = await creditMembers(context, caller.member.id, bulkFrom(body));
      return result.ok ? planJson(result.plan) : result;
    },
  }),

  operation({
    id: 'makeBulkTransfers',
    method: 'POST',
    path: '/bulk-transfers',
    summary: 'Change many members’ credits, all or none',
    access: 'club',
    movesCredits: true,
    longAnswer: true,
    body: request
      .extend({
        shown: z
          .string()
          .max(100)
          .optional()
          .describe('From a preview. Any other changes are then refused.'),
      })
      .refine(hasOneChoice, ONE_CHOICE),
    status: 201,
    answer: planShape,
    refusals: {
      ...BULK_PROBLEMS,
      'figures-changed': 'The changes are no longer those of the preview.',
    },
    async run({ context, caller, body }) {
      // The request's own key has already kept out any repeat.
      const confirmation = { key: randomUUID(), shown: body.shown };
      const result = await creditMembers(context, caller.member.id, bulkFrom(body), confirmation);
      if (!result.ok) return result;
      return result.done ? planJson(result.plan) : refuse('figures-changed');
    },
  }),
];
