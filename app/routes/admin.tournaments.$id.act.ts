import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { findListing } from '../../db/tournaments/details';
import { floorActSchema } from '../floor/acts.server';
import { performAct } from '../floor/perform.server';
import { REFUSALS } from '../floor/refusals';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | { done: true }> {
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
