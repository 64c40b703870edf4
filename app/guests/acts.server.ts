import type { ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { giveGuestResults } from '../../club/guests/give';
import { renameGuest } from '../../club/guests/guests';
import { NAME_PROBLEMS } from '../../engine/members/names';
import { requireAdmin } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { giftProblems } from './refusals';

const guestId = z.guid();
const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('give'), guestId, memberId: z.guid('Choose a member.') }),
  z.object({ intent: z.literal('rename'), guestId, name: z.string('Enter a name.') }),
]);

export async function actOnGuest(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { value } = form;
  if (value.intent === 'give') {
    const given = await giveGuestResults(args.context, admin.id, value);
    if (given.ok) return null;
    return form.refuse(giftProblems('name' in given ? given.name : undefined)[given.refusal]);
  }
  const renamed = await renameGuest(args.context, admin.id, value.guestId, value.name);
  if (renamed.ok) return null;
  const { refusal } = renamed;
  return form.refuse(
    refusal === 'no-such-guest' ? giftProblems()[refusal] : { name: NAME_PROBLEMS[refusal] },
  );
}
