import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { saveChipSet } from '../../../club/structures/chip-set';
import {
  MAX_CHIP_COUNT,
  MAX_CHIP_VALUE,
  MAX_DENOMINATIONS,
  pileSchema,
  type Pile,
} from '../../../engine/structures/chip-set';
import { requireStaff } from '../../http/access/guards.server';
import { wholeField } from '../../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';

const rowSchema = z.object({
  value: wholeField(1, MAX_CHIP_VALUE),
  colour: pileSchema.shape.colour,
  count: wholeField(1, MAX_CHIP_COUNT),
});

export async function submitChipSet(args: ActionFunctionArgs): Promise<RefusedForm | Response> {
  const staff = await requireStaff(args);
  const form = await parseForm(args.request, z.object({}));
  if (!form.ok) return form.refusal;

  const chips: Pile[] = [];
  const errors: Record<string, string> = {};
  for (let index = 0; index < MAX_DENOMINATIONS; index++) {
    const [value, colour, count] = ['value', 'colour', 'count'].map(
      (name) => form.values[`${name}.${index}`],
    );
    if (/^[\s0]*$/.test(count ?? '')) continue;
    const row = rowSchema.safeParse({ value, colour, count });
    if (row.success) chips.push(row.data);
    for (const { path, message } of row.error?.issues ?? [])
      errors[`${String(path[0])}.${index}`] = message;
  }
  if (Object.keys(errors).length > 0) return form.refuse(errors);
  const saved = await saveChipSet(args.context, staff.id, chips, form.values.revision);
  return saved.ok ? redirect('/admin/structures/generate') : form.refuse(saved.problems, saved);
}
