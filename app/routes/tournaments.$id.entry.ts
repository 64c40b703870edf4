import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { acknowledgeEntry, register, unregister } from '../../club/entries/register';
import { contribute, contributionSchema } from '../../club/shuffle/contribute';
import { MAX_FLIGHTS } from '../../engine/event/flights';
import { priceField } from '../entries/price-field.server';
import {
  CONTRIBUTE_PROBLEMS,
  ENTER_PROBLEMS,
  limitGuesses,
  WITHDRAW_PROBLEMS,
} from '../entries/refusals.server';
import { requireMember } from '../http/access/guards.server';
import { wholeField } from '../http/forms/number-fields.server';
import { parseForm, refusalResponse, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';

const schema = z.object({
  intent: z.enum(
    ['register', 'unregister', 'contribute', 'acknowledge'],
    'Say whether to register or to unregister.',
  ),
  payWith: z.enum(['credits', 'ticket'], 'Pay with credits or with a ticket.').optional(),
  priceCents: priceField,
  flight: wholeField(1, MAX_FLIGHTS).optional(),
  password: z.string().optional(),
  contribution: contributionSchema.optional(),
});

/** Somebody whose session ran out comes back here after signing in. */
export function loader({ params }: LoaderFunctionArgs): Response {
  return redirect(`/tournaments/${requireId(params.id, 'tournament')}`);
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const result = await changeEntry(args);
  return 'entered' in result ? Response.json(result) : refusalResponse(result);
}

async function changeEntry(args: ActionFunctionArgs): Promise<{ entered: boolean } | RefusedForm> {
  const { id: userId } = await requireMember(args);
  const tournamentId = requireId(args.params.id, 'tournament');
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { intent, ...choices } = form.value;
  if (intent === 'acknowledge') {
    await acknowledgeEntry(args.context, { tournamentId, userId });
    return { entered: true };
  }
  if (intent === 'unregister') {
    const left = await unregister(args.context, { tournamentId, userId });
    return left.ok ? { entered: false } : form.refuse(WITHDRAW_PROBLEMS[left.refusal]);
  }
  if (intent === 'contribute') {
    const { contribution: value } = choices;
    if (!value) return form.refuse('Your browser sent no contribution.');
    const added = await contribute(args.context, { tournamentId, userId, value });
    return added.ok ? { entered: true } : form.refuse(CONTRIBUTE_PROBLEMS[added.refusal]);
  }
  const registration = { ...choices, tournamentId, userId };
  const entered = await limitGuesses(args.context, registration, () =>
    register(args.context, registration),
  );
  return entered.ok ? { entered: true } : form.refuse(ENTER_PROBLEMS[entered.refusal]);
}
