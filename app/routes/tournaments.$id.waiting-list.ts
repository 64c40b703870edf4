import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { contributionSchema } from '../../club/shuffle/contribute';
import { joinWaitingList, leaveWaitingList } from '../../club/waiting/join';
import { priceField } from '../entries/price-field.server';
import { limitGuesses } from '../entries/refusals.server';
import { requireMember } from '../http/access/guards.server';
import { parseForm, refusalResponse, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';
import { JOIN_PROBLEMS, LEAVE_PROBLEMS } from '../waiting/refusals.server';

const schema = z.object({
  intent: z.enum(['join', 'leave'], 'Say whether to join the list or to leave it.'),
  priceCents: priceField,
  password: z.string().optional(),
  contribution: contributionSchema.optional(),
});

/** Somebody whose session ran out comes back here after signing in. */
export function loader({ params }: LoaderFunctionArgs): Response {
  return redirect(`/tournaments/${requireId(params.id, 'tournament')}`);
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const refused = await changePlace(args);
  return refused ? refusalResponse(refused) : Response.json({ done: true });
}

async function changePlace(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const { id: userId } = await requireMember(args);
  const waiter = { tournamentId: requireId(args.params.id, 'tournament'), userId };
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { context } = args;
  if (form.value.intent === 'leave') {
    const left = await leaveWaitingList(context, waiter);
    return left.ok ? null : form.refuse(LEAVE_PROBLEMS[left.refusal]);
  }
  const joining = { ...form.value, ...waiter };
  const joined = await limitGuesses(context, joining, () => joinWaitingList(context, joining));
  return joined.ok ? null : form.refuse(JOIN_PROBLEMS[joined.refusal]);
}
