import { z } from 'zod';
import { changeClub, type ClubChange } from '../../club/settings/change';
import { REFILL_PERIODS, SIGN_UP_MODES } from '../../db/settings/club';
import type { RequestContext } from '../http/context';
import { checkboxField, creditsField } from '../http/forms/field-schemas.server';
import { orEmpty } from '../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { askAboutTimeZone, editOf, ORDER_PROBLEM } from '../tournaments/clashes.server';
import type { SavedClub } from './ClubForm';
import {
  addressField,
  clubNameField,
  colourField,
  houseNotesField,
  timeZoneField,
  welcomeField,
} from './fields.server';

const changeSchema: z.ZodType<ClubChange> = z
  .discriminatedUnion('intent', [
    z.object({
      intent: z.literal('identity'),
      name: clubNameField,
      timeZone: timeZoneField('Choose a time zone from the list.'),
    }),
    z.object({
      intent: z.literal('look'),
      colour: colourField,
      welcome: welcomeField,
      houseNotes: houseNotesField,
    }),
    z.object({ intent: z.literal('address'), publicUrl: addressField }),
    z.object({
      intent: z.literal('access'),
      signUp: z.enum(SIGN_UP_MODES),
      membersOnly: checkboxField,
    }),
    z.object({
      intent: z.literal('allowance'),
      startingCents: creditsField,
      refillPeriod: z.enum(REFILL_PERIODS),
      refillToCents: creditsField.default(0),
    }),
    z.object({ intent: z.literal('director-cap'), directorCapCents: orEmpty(creditsField) }),
    z.object({ intent: z.literal('seat-figures'), seatFigures: checkboxField }),
  ])
  .transform(({ intent, ...settings }) => ({ type: intent, ...settings }) as ClubChange);

/** The action of every form that changes the club's settings. */
export async function submitClubChange(
  context: RequestContext,
  adminId: string,
  posted: Request | FormData,
): Promise<RefusedForm | SavedClub> {
  const form = await parseForm(posted, changeSchema);
  if (!form.ok) return form.refusal;
  const changed = await changeClub(context, adminId, form.value, editOf(form.values));
  if (changed.ok) return { saved: form.value.type };
  if (changed.refusal === 'clash') return form.refuse({}, { question: askAboutTimeZone(changed) });
  return changed.refusal === 'invalid'
    ? form.refuse(changed.problems, changed)
    : form.refuse(ORDER_PROBLEM);
}
