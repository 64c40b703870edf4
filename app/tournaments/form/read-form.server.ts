import { z } from 'zod';
import type { Terms } from '../../../db/templates/template';
import { lineOfText } from '../../../db/text';
import { hashEventPassword } from '../../../db/tournaments/password';
import { MAX_ENTRIES, type SettingsProblems } from '../../../db/tournaments/settings';
import { momentOf, wallClockOf } from '../../../engine/club-time';
import { DEFAULTS, TOURNAMENT_TYPES } from '../../../engine/event/rules';
import { checkboxField, creditsField } from '../../http/forms/field-schemas.server';
import { decimalField, orEmpty, wholeField } from '../../http/forms/number-fields.server';
import { typedPlan, type FormValues } from './form-values';

const or = <T>(field: z.ZodType<T, string>, fallback: T): z.ZodType<T, string | undefined> =>
  orEmpty(field).transform((value) => value ?? fallback);

/** Turns text into numbers. Whether the settings make sense is decided where they are stored. */
export const termsFields = z.object({
  name: lineOfText('Give the event a name.', 80),
  type: z.enum(TOURNAMENT_TYPES).default('MTT'),
  structureId: z.string('Choose a blind structure.'),
  buyInCents: or(creditsField, 0),
  feeCents: or(creditsField, 0),
  bountyCents: or(creditsField, 0),
  progressiveBounty: checkboxField,
  rebuyMinutes: or(decimalField(0, 24 * 60), 0),
  maxRebuys: or(wholeField(0, 100), 0),
  rebuyCents: or(creditsField, 0),
  rebuyChips: or(wholeField(0, 1e15), 0),
  rebuyThreshold: or(wholeField(0, 1e15), 0),
  addOnCents: or(creditsField, 0),
  addOnChips: or(wholeField(0, 1e15), 0),
  addOnMinutes: or(decimalField(0, 60), 0),
  guaranteeCents: or(creditsField, 0),
  guaranteedSeats: or(wholeField(0, MAX_ENTRIES), 0),
  targetId: orEmpty(z.guid('Choose the event that this satellite feeds.')),
  prizes: z.string().optional(),
  sharePaid: z.string().optional(),
  percentages: z.string().optional(),
  allowChops: checkboxField,
  startingStack: or(wholeField(1, 1e15), DEFAULTS.startingStack),
  seatsPerTable: or(wholeField(2, 10), DEFAULTS.seatsPerTable),
  minPlayers: or(wholeField(2, MAX_ENTRIES), 2),
  maxPlayers: orEmpty(wholeField(2, MAX_ENTRIES)),
  lateRegMinutes: or(decimalField(0, 24 * 60), 0),
  maxReEntries: or(wholeField(0, 100), 0),
  actionSeconds: or(wholeField(1, 600), DEFAULTS.actionSeconds),
  timeBankSeconds: or(wholeField(0, 3600), DEFAULTS.timeBankSeconds),
  disconnectSeconds: or(wholeField(0, 3600), DEFAULTS.disconnectSeconds),
  hourlyBreaks: checkboxField,
  removeNoShows: checkboxField,
  checkableShuffle: checkboxField,
  locked: checkboxField,
  password: orEmpty(lineOfText('Enter a password.', 80)),
  ticketsOnly: checkboxField,
  tokenPlay: checkboxField,
  guestsOnly: checkboxField,
  guestIds: z.array(z.guid()).default([]),
});

const SKIPPED_TIME = 'The clocks skip that time when they go forward. Choose another.';

/** A date and time on the club's clocks. */
export function startField(timeZone: string): z.ZodType<Date, string> {
  const missing = 'Enter the date and time of the start.';
  return z.string(missing).transform((text, context) => {
    const at = momentOf(text, timeZone);
    if (at !== null && text.startsWith(wallClockOf(at, timeZone))) return new Date(at);
    context.addIssue(at === null ? missing : SKIPPED_TIME);
    return z.NEVER;
  });
}

/** `keptHash` is the password of the event or template that the form started from. */
export async function termsFrom(
  fields: z.output<typeof termsFields>,
  keptHash: string | null,
): Promise<{ terms: Terms } | { errors: Record<string, string> }> {
  const { prizes: kind, sharePaid, percentages, lateRegMinutes, ...rest } = fields;
  const { locked, password, guestsOnly, guestIds, rebuyMinutes, addOnMinutes, ...sameName } = rest;

  const prizes = typedPlan({ prizes: kind, sharePaid, percentages });
  if (!prizes) {
    const example = kind === 'share-paid' ? 'a percentage such as 15' : 'shares such as 50, 30, 20';
    return { errors: fieldErrors({ prizes: `Enter ${example}.` }, { prizes: kind }) };
  }
  const passwordHash = password === null ? keptHash : await hashEventPassword(password);
  if (locked && passwordHash === null) return { errors: { password: 'Enter a password.' } };

  return {
    terms: {
      ...sameName,
      prizes,
      lateRegSeconds: Math.round(lateRegMinutes * 60),
      rebuySeconds: Math.round(rebuyMinutes * 60),
      addOnSeconds: Math.round(addOnMinutes * 60),
      passwordHash: locked ? passwordHash : null,
      guestIds: guestsOnly ? guestIds : null,
    },
  };
}

/** Puts each problem with a setting beside the field in which it was typed. */
export function fieldErrors(
  problems: SettingsProblems,
  { prizes }: { prizes?: string },
): Record<string, string> {
  const names: FormValues = {
    lateRegSeconds: 'lateRegMinutes',
    rebuySeconds: 'rebuyMinutes',
    addOnSeconds: 'addOnMinutes',
    guestIds: 'guestSearch',
    prizes: prizes === 'share-paid' ? 'sharePaid' : prizes === 'percentages' ? prizes : 'prizes',
  };
  return Object.fromEntries(
    Object.entries(problems).map(([setting, problem]) => [names[setting] ?? setting, problem]),
  );
}
