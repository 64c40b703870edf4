import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { actOnFloor } from '../../club/floor/perform';
import { findListing } from '../../db/tournaments/listing';
import { floorActSchema } from '../floor/acts.server';
import { REFUSALS } from '../floor/refusals';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | { done: true }> {
  const staff = await requireStaff(args);
  const event = await findListing(args.context.db.sql, args.params.id ?? '');
  if (!event) throw notFound('tournament');
  const form = await parseForm(args.request, floorActSchema((await args.context.club()).timeZone));
  if (!form.ok) return form.refusal;

  const done = await actOnFloor(args.context, staff.id, event.id, form.value);
  if (!done.ok) {
    const [sentence, field] = REFUSALS[done.refusal];
    return form.refuse(field ? { [field]: sentence } : sentence);
  }
  if (form.value.intent === 'cancel') throw redirect(`/admin/tournaments/${event.id}`);
  return { done: true };
}
