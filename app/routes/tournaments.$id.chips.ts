import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { buyChips } from '../../club/entries/buy-chips';
import { PURCHASE_KINDS } from '../../engine/event/rebuys';
import { priceField } from '../entries/price-field.server';
import { BUY_PROBLEMS } from '../entries/refusals.server';
import { requireMember } from '../http/access/guards.server';
import { orEmpty, wholeField } from '../http/forms/number-fields.server';
import { parseForm, refusalResponse, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';

const schema = z.object({
  kind: z.enum(PURCHASE_KINDS, 'Say whether it is a rebuy or the add-on.'),
  number: orEmpty(wholeField(1, 1000)).transform((number) => number ?? undefined),
  priceCents: priceField,
});

/** Somebody whose session ran out comes back here after signing in. */
export function loader({ params }: LoaderFunctionArgs): Response {
  return redirect(`/tournaments/${requireId(params.id, 'tournament')}/play`);
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const result = await purchase(args);
  return 'bought' in result ? Response.json(result) : refusalResponse(result);
}

async function purchase(args: ActionFunctionArgs): Promise<{ bought: true } | RefusedForm> {
  const { id: userId } = await requireMember(args);
  const tournamentId = requireId(args.params.id, 'tournament');
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const outcome = await buyChips(args.context, { ...form.value, tournamentId, userId });
  return outcome.ok ? { bought: true } : form.refuse(BUY_PROBLEMS[outcome.refusal]);
}
