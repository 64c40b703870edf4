import { z } from 'zod';
import { MAX_STAGE_MINUTES } from '../../engine/structures/limits';
import { COLUMN_USES, LENGTH_UNITS } from '../../files/structures/choices';
import { readSheet, type SheetResult } from '../../files/structures/read-sheet';
import { columnsField, sheetBytes, sheetSource } from '../http/forms/sheet-fields.server';

const error = `Enter a number of minutes, up to ${MAX_STAGE_MINUTES}.`;

const minutes = z
  .string()
  .trim()
  .default('')
  .transform((text) => (text ? Number(text.replace(',', '.')) : undefined))
  .pipe(z.number({ error }).positive({ error }).max(MAX_STAGE_MINUTES, { error }).optional());

export const sheetSchema = sheetSource.extend({
  columns: columnsField(COLUMN_USES),
  levelMinutes: minutes,
  breakMinutes: minutes,
  unit: z.enum(LENGTH_UNITS).optional().catch(undefined),
  anteKind: z.enum(['each', 'big-blind']).optional().catch(undefined),
});

/** Null when the form has neither a file nor text. */
export async function previewSheet(
  form: z.output<typeof sheetSchema>,
): Promise<SheetResult | null> {
  const source = await sheetBytes(form);
  if (!source) return null;
  const result = readSheet(source.bytes, form);
  if (result.ok) result.sheet.notes.unshift(...source.notes);
  return result;
}
