import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { findListing } from '../../db/tournaments/details';
import { floorActSchema } from '../admin/floor/acts.server';
import { performAct } from '../admin/floor/perform.server';
import { REFUSALS } from '../admin/floor/refusals';
import { requireStaff } from '../auth/guards.server';
import { parseForm, type Refused } from '../forms/parse-form.server';
import { notFound } from '../http/refuse-page';

export async function action(args: ActionFunctionArgs): Promise<Refused | { done: true }> {
  const staff = await requireStaff(args);
  const { db, bus } = args.context;
  const event = await findListing(db.sql, args.params.id ?? '');
  if (!event) throw notFound('tournament');
  const form = await parseForm(args.request, floorActSchema((await args.context.club()).timeZone));
  if (!form.ok) return form.refusal;

  const refusal = await performAct({ db, bus, staff, event }, form.value);
  if (refusal) {
    const [sentence, field] = REFUSALS[refusal];
    return form.refuse(field ? { [field]: sentence } : sentence);
  }
  if (form.value.intent === 'cancel') throw redirect(`/admin/tournaments/${event.id}`);
  return { done: true };
}
