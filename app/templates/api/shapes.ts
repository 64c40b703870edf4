import { z } from 'zod';
import type { TemplateChanges } from '../../../club/templates/edit';
import { CLASH_CHOICES } from '../../../club/tournaments/move';
import type { Template } from '../../../db/templates/template';
import type { SettingsProblems } from '../../../engine/event/settings';
import { CADENCES } from '../../../engine/templates/recurrence';
import { badFields, type ApiError } from '../../http/api/errors';
import { fieldsFrom } from '../../http/api/fields';
import { id, iso, time } from '../../http/api/values';
import {
  newSettings,
  settingsChanges,
  settingsError,
  settingsFrom,
  settingsJson,
  settingsShape,
} from '../../tournaments/api/settings';
import { MAX_LEAD_DAYS, type Upcoming } from '../upcoming.server';

/** Each event's start comes from the template's recurrence. */
const NO_START = { starts_at: true } as const;

const recurrence = z.object({
  cadence: z.enum(CADENCES).describe('From `first` on: that one of the weekday in each month.'),
  weekdays: z
    .array(z.int().min(1).max(7))
    .min(1, 'Give at least one day.')
    .describe('Monday is 1.'),
  time: z.iso
    .time({ precision: -1, error: 'Use a time such as 20:00.' })
    .describe('On the club’s clocks.'),
  from: z.iso.date('Use a date such as 2027-01-08.').describe('Nothing is held before it.'),
});

const scheduleFields = {
  recurrence: recurrence.nullable().describe('Null for a sit-and-go, of which one is always open.'),
  lead_days: z
    .int()
    .min(1)
    .max(MAX_LEAD_DAYS)
    .describe('How long before its start an event is made.'),
  target_template_id: id
    .nullable()
    .describe('The template whose next event a satellite feeds, in place of `settings.target_id`.'),
};

export const templateShape = z
  .object({
    id,
    settings: settingsShape.omit(NO_START),
    ...scheduleFields,
    paused: z.boolean(),
    problem: z.string().nullable().describe('Why the latest event could not be made.'),
    next_tournament_id: id.nullable().describe('Null until it has been made.'),
    next_starts_at: time.nullable(),
  })
  .meta({ id: 'Template' });

const sentSchedule = z
  .strictObject({ ...scheduleFields, recurrence: recurrence.strict().nullable() })
  .partial();

export const newTemplate = sentSchedule.extend({ settings: newSettings.omit(NO_START) });

export const templateChanges = sentSchedule.extend({
  settings: settingsChanges.omit(NO_START).optional(),
  paused: z.boolean().optional().describe('A paused template makes no events.'),
  scheduled_events: z
    .enum(CLASH_CHOICES)
    .optional()
    .describe(
      'With a new recurrence, for the events that the old one made: `move` them, `keep` them and ' +
        'begin after them, or keep them and hold the new days as well, which is `both`.',
    ),
});

export function templateJson(template: Template, next: Upcoming): z.input<typeof templateShape> {
  return {
    id: template.id,
    settings: settingsJson({ ...template.terms, startsAt: null }),
    recurrence: template.recurrence,
    lead_days: template.leadDays,
    target_template_id: template.targetTemplateId,
    paused: template.paused,
    problem: template.problem,
    next_tournament_id: next.eventId,
    next_starts_at: iso(next.nextAt),
  };
}

/** Holds only what was sent. */
export async function changesFrom(
  sent: z.output<typeof templateChanges>,
): Promise<TemplateChanges> {
  const { settings, recurrence: rule } = sent;
  const keys = {
    leadDays: 'lead_days',
    targetTemplateId: 'target_template_id',
    paused: 'paused',
  } as const;
  const tidy = rule && { ...rule, weekdays: [...new Set(rule.weekdays)].sort() };
  return {
    ...fieldsFrom(keys, sent),
    ...(tidy !== undefined && { recurrence: tidy }),
    ...(settings && { terms: await settingsFrom(settings) }),
  };
}

export function templateError({ startsAt, ...problems }: SettingsProblems): ApiError {
  const ofSettings = Object.entries(settingsError(problems).fields ?? {});
  return badFields({
    ...Object.fromEntries(ofSettings.map(([key, problem]) => [`settings.${key}`, problem])),
    ...(startsAt && { recurrence: 'A sit-and-go has none, and any other event needs one.' }),
  });
}
