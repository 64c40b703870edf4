import { z } from 'zod';
import { hashEventPassword } from '../../../club/tournaments/password';
import type { TemplateTerms } from '../../../db/templates/template';
import { momentOf, wallClockOf } from '../../../engine/club-time';
import { DECLARATIONS, type Setting } from '../../../engine/event/settings';
import { invalid, type Checked, type Invalid } from '../../../engine/outcome';
import { passwordText } from '../../../engine/text';
import { orEmpty } from '../../http/forms/number-fields.server';
import type { PostedForm, RefusedForm } from '../../http/forms/parse-form.server';
import { fieldOf, readValues, type FormValues } from './form-values';

/** The fields that `readValues` leaves to the server. */
export const admissionFields = z.object({
  password: orEmpty(passwordText('Enter a password.', 80)),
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
export async function readTermsForm(
  values: FormValues,
  { password, guestIds }: z.output<typeof admissionFields>,
  keptHash: string | null,
): Promise<Checked<Setting, { terms: TemplateTerms }>> {
  const { terms, problems } = readValues(values);
  if (values.guestsOnly !== undefined) terms.guestIds = guestIds.toSorted();
  if (values.locked !== undefined) {
    terms.passwordHash = password === null ? keptHash : await hashEventPassword(password);
    if (terms.passwordHash === null) problems.passwordHash = 'Enter a password.';
  }
  return Object.keys(problems).length > 0 ? invalid(problems) : { ok: true, terms };
}

/** Puts each problem with a setting beside the field in which it was typed. */
export function refuseTerms(
  form: Pick<PostedForm<unknown>, 'values' | 'refuse'>,
  refusal: Invalid<string>,
): RefusedForm {
  const { prizes } = form.values;
  const fields: FormValues = {
    ...Object.fromEntries(DECLARATIONS.map(([setting]) => [setting, fieldOf(setting)])),
    passwordHash: 'password',
    guestIds: 'guestSearch',
    prizes: prizes === 'share-paid' ? 'sharePaid' : prizes === 'percentages' ? prizes : 'prizes',
    laterStarts: 'flightCount',
    recurrence: 'time',
    targetTemplateId: 'targetId',
  };
  const errors = Object.entries(refusal.problems).map(([key, problem = '']) => [
    fields[key] ?? key,
    problem,
  ]);
  return form.refuse(Object.fromEntries(errors) as Record<string, string>, refusal);
}
