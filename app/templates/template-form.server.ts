import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import type { Sql } from '../../db/pool';
import { canBeTarget, saveTemplate } from '../../db/templates/save';
import { listTemplates, type Template } from '../../db/templates/template';
import { wallClockOf } from '../../engine/club-time';
import { CADENCES } from '../../engine/templates/recurrence';
import { WAKE } from '../../live/subjects';
import { requireStaff } from '../http/access/guards.server';
import { wholeField } from '../http/forms/number-fields.server';
import { parseForm, readForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';
import {
  templateValues,
  type EventFormData,
  type FormValues,
} from '../tournaments/form/form-values';
import { copiedSettings, loadEventForm } from '../tournaments/form/load-form.server';
import { fieldErrors, termsFields, termsFrom } from '../tournaments/form/read-form.server';

const SIT_AND_GO = termsFields.transform((fields) => ({ fields, recurrence: null, leadDays: 7 }));

const REPEATING = termsFields
  .extend({
    cadence: z.enum(CADENCES),
    weekdays: z.array(z.coerce.number().int().min(1).max(7), 'Choose at least one day.'),
    time: z.iso.time({ precision: -1, error: 'Enter a time such as 20:00.' }),
    from: z.iso.date('Enter a date.'),
    leadDays: wholeField(1, 60),
  })
  .transform(({ cadence, weekdays, time, from, leadDays, ...fields }) => ({
    fields,
    recurrence: { cadence, weekdays: [...new Set(weekdays)].sort(), time, from },
    leadDays,
  }));

/** Null on the page for a new one. */
async function editedTemplate(sql: Sql, id: string | undefined): Promise<Template | null> {
  if (id === undefined) return null;
  const template = (await listTemplates(sql)).find((one) => one.id === id);
  if (!template) throw notFound('template');
  return template;
}

export async function loadTemplateForm(args: LoaderFunctionArgs): Promise<EventFormData> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const { timeZone } = await args.context.club();
  const template = await editedTemplate(sql, args.params.id);
  const copied = await copiedSettings(args);

  const values: FormValues = { from: wallClockOf(Date.now(), timeZone).slice(0, 10) };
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
    .map(({ id, terms: { name, buyInCents, feeCents } }) => ({
      id,
      name,
      costCents: buyInCents + feeCents,
      startsAt: null,
      template: true,
    }));
  return { ...form, targets: [...targets, ...form.targets] };
}

export async function submitTemplate(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const { db, bus } = args.context;
  const template = await editedTemplate(db.sql, args.params.id);
  const posted = await readForm(args.request);
  const form = await parseForm(posted, posted.get('type') === 'SNG' ? SIT_AND_GO : REPEATING);
  if (!form.ok) return form.refusal;

  const { fields, recurrence, leadDays } = form.value;
  const origin = template?.terms ?? (await copiedSettings(args));
  const read = await termsFrom(fields, origin?.passwordHash ?? null);
  if ('errors' in read) return form.refuse(read.errors);

  const target = (await listTemplates(db.sql)).find(({ id }) => id === fields.targetId);
  const saved = await saveTemplate(db, staff.id, template?.id ?? null, {
    terms: target ? { ...read.terms, targetId: null } : read.terms,
    recurrence,
    leadDays,
    targetTemplateId: target?.id ?? null,
  });
  if (!saved.ok) {
    if (saved.refusal === 'no-such-template') throw notFound('template');
    return form.refuse(fieldErrors(saved.problems, fields));
  }
  bus.publish(WAKE, { job: 'schedule-recurring' });
  throw redirect('/admin/templates');
}
