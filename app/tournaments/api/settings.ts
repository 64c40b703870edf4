/** An event's settings under the API's names, which are the same for reading and for writing. */
import { z } from 'zod';
import { hashEventPassword } from '../../../club/tournaments/password';
import type { LaterStart } from '../../../engine/event/flights';
import {
  PLAIN_SETTINGS,
  SETTINGS,
  type Declaration,
  type EventSettings,
  type Setting,
  type SettingsProblems,
} from '../../../engine/event/settings';
import { passwordText } from '../../../engine/text';
import { badFields, type ApiError } from '../../http/api/errors';
import { time } from '../../http/api/values';
import { planFrom, planJson, prizePlanShape } from './prize-plan';

type Json = Record<string, unknown>;

export function apiNameOf(setting: Setting): string {
  const { api }: Declaration = SETTINGS[setting];
  return api ?? setting.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** Without its default, since a change that leaves a setting out must leave it alone. */
function fieldFor(setting: Setting): z.ZodType {
  const { schema, about }: Declaration = SETTINGS[setting];
  return (schema instanceof z.ZodDefault ? (schema.unwrap() as z.ZodType) : schema).describe(about);
}

const plainFields = Object.fromEntries(
  PLAIN_SETTINGS.map(([setting]) => [apiNameOf(setting), fieldFor(setting)]),
);

export const publicSettingsShape = z.object({
  ...plainFields,
  starts_at: time.nullable().describe(SETTINGS.startsAt.about),
  later_starts: fieldFor('laterStarts'),
  prize_plan: prizePlanShape,
  has_password: z.boolean(),
});

export const settingsShape = publicSettingsShape
  .extend({ guest_ids: z.array(z.guid()).nullable() })
  .meta({ id: 'Settings' });

export const settingsChanges = z
  .strictObject({
    ...plainFields,
    starts_at: z.iso
      .datetime({ offset: true, error: 'Use a time such as 2027-01-08T19:00:00Z.' })
      .nullable(),
    later_starts: fieldFor('laterStarts'),
    prize_plan: prizePlanShape,
    password: passwordText('Give a password, or null for none.', 80)
      .nullable()
      .describe(SETTINGS.passwordHash.about),
    guest_ids: SETTINGS.guestIds.schema.unwrap().describe(SETTINGS.guestIds.about),
  })
  .partial();

export const newSettings = settingsChanges.extend({
  name: SETTINGS.name.schema.describe(SETTINGS.name.about),
  structure_id: SETTINGS.structureId.schema.describe(SETTINGS.structureId.about),
});

export function settingsJson(settings: EventSettings): z.input<typeof settingsShape> {
  return {
    ...Object.fromEntries(
      PLAIN_SETTINGS.map(([setting]) => [apiNameOf(setting), settings[setting]]),
    ),
    starts_at: settings.startsAt?.toISOString() ?? null,
    later_starts: settings.laterStarts,
    prize_plan: planJson(settings.prizes),
    has_password: settings.passwordHash !== null,
    guest_ids: settings.guestIds,
  };
}

/** Holds only the settings that were sent. */
export async function settingsFrom(
  sent: z.output<typeof settingsChanges>,
): Promise<Partial<EventSettings>> {
  const { starts_at: start, prize_plan: plan, password, guest_ids: guests } = sent;
  const all = {
    ...Object.fromEntries(
      PLAIN_SETTINGS.map(([setting]) => [setting, (sent as Json)[apiNameOf(setting)]]),
    ),
    startsAt: start && new Date(start),
    laterStarts: sent.later_starts as LaterStart[] | undefined,
    prizes: plan && planFrom(plan),
    passwordHash: password && (await hashEventPassword(password)),
    guestIds: guests,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

export function settingsError(problems: SettingsProblems): ApiError {
  const named = Object.entries(problems).map(([setting, problem]) => [
    apiNameOf(setting as Setting),
    problem,
  ]);
  return badFields(Object.fromEntries(named) as Record<string, string>);
}
