import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { createEvent, editEvent } from '../../../club/tournaments/save';
import { readTerms } from '../../../db/tournaments/terms';
import { requireStaff } from '../../http/access/guards.server';
import { orEmpty } from '../../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { KEPT_LEVELS } from './form-values';
import { copiedSettings, requireEvent } from './load-form.server';
import { admissionFields, readTermsForm, refuseTerms, startField } from './post.server';

async function readEventForm(args: ActionFunctionArgs, keptHash: string | null) {
  const { timeZone } = await args.context.club();
  const form = await parseForm(
    args.request,
    admissionFields.extend({ startsAt: orEmpty(startField(timeZone)) }),
  );
  if (!form.ok) return form;
  const read = await readTermsForm(form.values, form.value, keptHash);
  if (!read.ok) return { ok: false, refusal: refuseTerms(form, read) } as const;
  return { ...form, settings: { ...read.terms, startsAt: form.value.startsAt } };
}

export async function submitNewEvent(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const form = await readEventForm(args, (await copiedSettings(args))?.passwordHash ?? null);
  if (!form.ok) return form.refusal;
  const made = await createEvent(args.context, staff.id, form.settings);
  if (!made.ok) return refuseTerms(form, made);
  throw redirect(`/admin/tournaments/${made.id}`);
}

export async function submitEditedEvent(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const { sql } = args.context.db;
  const { id } = await requireEvent(sql, args.params.id);
  const form = await readEventForm(args, (await readTerms(sql, id)).settings.passwordHash);
  if (!form.ok) return form.refusal;
  const { structureId, ...others } = form.settings;
  const sent = structureId === KEPT_LEVELS ? others : form.settings;
  const edited = await editEvent(args.context, staff.id, id, sent, form.values.revision);
  if (edited.ok) throw redirect(`/admin/tournaments/${id}`);
  return edited.refusal === 'invalid'
    ? refuseTerms(form, edited)
    : form.refuse('This event has started or ended, so its settings are fixed.');
}
