import { randomUUID } from 'node:crypto';
import { redirect } from '@remix-run/node';
import { z } from 'zod';
import { creditMembers, MAX_BULK_MEMBERS } from '../../../club/credits/bulk';
import { BULK_MODES } from '../../../engine/credits';
import type { RouteArgs } from '../../http/access/guards.server';
import { creditsField } from '../../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { reason } from '../../members/acts.server';
import { RECENT_DAYS, type BulkPreview } from './BulkForm';
import { BULK_PROBLEMS } from './refusals';

const schema = z
  .object({
    who: z.enum(['all', 'recent', 'chosen'], 'Choose who it is for.'),
    members: z.array(z.guid()).max(MAX_BULK_MEMBERS, BULK_PROBLEMS['too-many-members']).default([]),
    mode: z.enum(BULK_MODES, 'Choose what to do.'),
    amount: creditsField,
    reason,
    key: z.guid().optional(),
    shown: z.string().default(''),
  })
  .refine(({ who, members }) => who !== 'chosen' || members.length > 0, {
    path: ['search'],
    error: 'Choose at least one member.',
  });

/** The same fields make the preview, and with its `key` and `shown` confirm it. */
export async function submitBulkCredits(
  { request, context }: RouteArgs,
  adminId: string,
): Promise<RefusedForm | BulkPreview> {
  const form = await parseForm(request, schema);
  if (!form.ok) return form.refusal;
  const { who, members, amount, key, shown, ...rest } = form.value;
  const bulk = {
    ...rest,
    amountCents: amount,
    memberIds: who === 'chosen' ? members : undefined,
    seenWithinDays: who === 'recent' ? RECENT_DAYS : undefined,
  };
  const result = await creditMembers(context, adminId, bulk, key ? { key, shown } : undefined);
  if (!result.ok) return form.refuse(BULK_PROBLEMS[result.refusal]);
  if (result.done) throw redirect(`/admin/members/credits?done=${result.plan.changes.length}`);
  return { plan: result.plan, key: key ?? randomUUID(), moved: key !== undefined };
}
