import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { revisionOf } from '../../club/revision';
import { canBeTarget, flatTemplate, saveTemplate } from '../../club/templates/save';
import type { Sql } from '../../db/pool';
import {
  findTemplate,
  listTemplates,
  type Template,
  type TemplateInput,
} from '../../db/templates/template';
import { wallClockOf } from '../../engine/club-time';
import { CADENCES } from '../../engine/templates/recurrence';
import { requireStaff } from '../http/access/guards.server';
import { wholeField } from '../http/forms/number-fields.server';
import { parseForm, readForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';
import { askAboutTemplate, editOf, ORDER_PROBLEM } from '../tournaments/clashes.server';
import type { EventFormData, FormValues } from '../tournaments/form/form-values';
import { copiedSettings, loadEventForm } from '../tournaments/form/load-form.server';
import { admissionFields, readTermsForm, refuseTerms } from '../tournaments/form/post.server';
import { MAX_LEAD_DAYS, USUAL_LEAD_DAYS } from './upcoming.server';

const SIT_AND_GO = admissionFields.transform((fields) => ({
  fields,
  recurrence: null,
  leadDays: USUAL_LEAD_DAYS,
}));

const REPEATING = admissionFields
  .extend({
    cadence: z.enum(CADENCES),
    weekdays: z.array(z.coerce.number().int().min(1).max(7), 'Choose at least one day.'),
    time: z.iso.time({ precision: -1, error: 'Enter a time such as 20:00.' }),
    from: z.iso.date('Enter a date.'),
    leadDays: wholeField(1, MAX_LEAD_DAYS),
  })
  .transform(({ cadence, weekdays, time, from, leadDays, ...fields }) => ({
    fields,
    recurrence: { cadence, weekdays: [...new Set(weekdays)].sort(), time, from },
    leadDays,
  }));

function templateValues(template: TemplateInput): FormValues {
  const { terms, recurrence, leadDays, targetTemplateId } = template;
  const { weekdays = [], ...rule } = recurrence ?? {};
  return {
    ...rule,
    ...Object.fromEntries(weekdays.map((weekday) => [`weekday${weekday}`, 'on'])),
    leadDays: String(leadDays),
    targetId: targetTemplateId ?? terms.targetId ?? '',
  };
}

/** Null on the page for a new one. */
async function editedTemplate(sql: Sql, id: string | undefined): Promise<Template | null> {
  if (id === undefined) return null;
  const template = await findTemplate(sql, id);
  if (!template) throw notFound('template');
  return template;
}

export async function loadTemplateForm(args: LoaderFunctionArgs): Promise<EventFormData> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const { timeZone } = await args.context.club();
  const template = await editedTemplate(sql, args.params.id);
  const copied = await copiedSettings(args);

  const values: FormValues = {
    cadence: 'weekly',
    time: '20:00',
    leadDays: String(USUAL_LEAD_DAYS),
    from: wallClockOf(Date.now(), timeZone).slice(0, 10),
  };
  if (template) Object.assign(values, templateValues(template));
  else if (copied?.startsAt) {
    // From the day after the event that is copied, which is not to be held twice.
    const [date = '', time] = wallClockOf(copied.startsAt.getTime(), timeZone).split('T');
    const day = new Date(date);
    values[`weekday${day.getUTCDay() || 7}`] = 'on';
    day.setUTCDate(day.getUTCDate() + 1);
    Object.assign(values, { time, from: day.toISOString().slice(0, 10) });
  }

  const form = await loadEventForm(sql, template?.terms ?? copied, values);
  const targets = (await listTemplates(sql))
    .filter((one) => one.id !== template?.id && canBeTarget(one))
    .map(({ id, terms: { name, buyInCents, feeCents, laterStarts } }) => ({
      id,
      name,
      costCents: buyInCents + feeCents,
      startsAt: null,
      template: true,
      flights: laterStarts.map((_, index) => index + 1),
    }));
  const revision = template ? revisionOf(flatTemplate(template)) : undefined;
  return { ...form, targets: [...targets, ...form.targets], revision };
}

export async function submitTemplate(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const { db } = args.context;
  const template = await editedTemplate(db.sql, args.params.id);
  const posted = await readForm(args.request);
  const form = await parseForm(posted, posted.get('type') === 'SNG' ? SIT_AND_GO : REPEATING);
  if (!form.ok) return form.refusal;

  const { fields, recurrence, leadDays } = form.value;
  const origin = template?.terms ?? (await copiedSettings(args));
  const read = await readTermsForm(form.values, fields, origin?.passwordHash ?? null);
  if (!read.ok) return refuseTerms(form, read);

  const target = await findTemplate(db.sql, read.terms.targetId);
  const terms = target ? { ...read.terms, targetId: null } : read.terms;
  const input = { terms, recurrence, leadDays, targetTemplateId: target?.id ?? null };
  const saved = await saveTemplate(
    args.context,
    staff.id,
    template?.id ?? null,
    input,
    editOf(form.values),
  );
  if (saved.ok) throw redirect('/admin/templates');
  if (saved.refusal === 'no-such-template') throw notFound('template');
  if (saved.refusal === 'clash') return form.refuse({}, { question: askAboutTemplate(saved) });
  return saved.refusal === 'invalid' ? refuseTerms(form, saved) : form.refuse(ORDER_PROBLEM);
}
