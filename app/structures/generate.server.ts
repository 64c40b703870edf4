import type { ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { readChipSet } from '../../db/structures/chip-set';
import type { Wishes } from '../../engine/structures/generate';
import { proposeEvening, WISH_LIMITS, type Proposal } from '../../engine/structures/propose';
import type { Crowd } from '../../engine/structures/stacks';
import { requireStaff } from '../http/access/guards.server';
import { checkboxField } from '../http/forms/field-schemas.server';
import { decimalField, orEmpty, wholeField } from '../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';

export const TOO_FEW_CHIPS =
  'The chip set cannot give that many players and rebuys a playable stack each. Allow for fewer, or add chips to the set.';

const schema = z.object({
  entries: wholeField(...WISH_LIMITS.entries),
  rebuys: orEmpty(wholeField(...WISH_LIMITS.rebuys)),
  startingStack: wholeField(...WISH_LIMITS.startingStack),
  hours: decimalField(WISH_LIMITS.minutes[0] / 60, WISH_LIMITS.minutes[1] / 60),
  antes: z.enum(['none', 'each', 'big-blind']),
  breaks: checkboxField,
  useChips: checkboxField,
});

export async function submitWishes(
  args: ActionFunctionArgs,
): Promise<RefusedForm | (Proposal & { wishes: Wishes & Crowd })> {
  await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { hours, rebuys, useChips, ...rest } = form.value;
  const wishes = { ...rest, rebuys: rebuys ?? 0, minutes: hours * 60 };
  const made = proposeEvening(wishes, useChips ? await readChipSet(args.context.db.sql) : null);
  return made.ok ? { ...made, wishes } : form.refuse(TOO_FEW_CHIPS);
}
