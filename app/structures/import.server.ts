import { z } from 'zod';
import { MAX_STAGE_MINUTES } from '../../engine/structures/limits';
import { COLUMN_USES, LENGTH_UNITS, type SheetChoices } from '../../files/structures/choices';
import { readSheet, type SheetResult } from '../../files/structures/read-sheet';

const error = `Enter a number of minutes, up to ${MAX_STAGE_MINUTES}.`;

const minutes = z
  .string()
  .trim()
  .default('')
  .transform((text) => (text ? Number(text.replace(',', '.')) : undefined))
  .pipe(z.number({ error }).positive({ error }).max(MAX_STAGE_MINUTES, { error }).optional());

/** Each choice comes as `INDEX:USE`, or empty to go by the heading. */
const columns = z
  .array(z.string())
  .catch([])
  .transform((sent) => {
    const uses: SheetChoices['columns'] = [];
    for (const choice of sent) {
      const [, index, use] = /^(\d\d?):(\w+)$/.exec(choice) ?? [];
      if (index) uses[Number(index)] = COLUMN_USES.find((known) => known === use);
    }
    return uses;
  });

export const sheetSchema = z.object({
  file: z.instanceof(Blob).optional().catch(undefined),
  text: z.string().default(''),
  tab: z.string().optional(),
  columns,
  levelMinutes: minutes,
  breakMinutes: minutes,
  unit: z.enum(LENGTH_UNITS).optional().catch(undefined),
  anteKind: z.enum(['each', 'big-blind']).optional().catch(undefined),
});

/** Null when the form has neither a file nor text. */
export async function previewSheet(
  form: z.output<typeof sheetSchema>,
): Promise<SheetResult | null> {
  const { file, text, ...choices } = form;
  if (!file?.size) return text.trim() ? readSheet(new TextEncoder().encode(text), choices) : null;
  const result = readSheet(new Uint8Array(await file.arrayBuffer()), choices);
  if (result.ok && text.trim()) {
    result.sheet.notes.unshift('The file was read, and the pasted text was left out.');
  }
  return result;
}
