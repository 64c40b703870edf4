/** Reads what `SheetSource` and `ColumnChoices` send. */
import { z } from 'zod';

export const PASTED_TEXT_LEFT_OUT = 'The file was read, and the pasted text was left out.';

export const sheetSource = z.object({
  file: z.instanceof(Blob).optional().catch(undefined),
  text: z.string().default(''),
  tab: z.string().optional(),
});

/** Each choice comes as `INDEX:USE`, or empty to go by the heading. */
export function columnsField<Use extends string>(
  known: readonly Use[],
): z.ZodType<(Use | undefined)[]> {
  return z
    .array(z.string())
    .catch([])
    .transform((sent) => {
      const uses: (Use | undefined)[] = [];
      for (const choice of sent) {
        const [, index, use] = /^(\d\d?):(\w+)$/.exec(choice) ?? [];
        if (index) uses[Number(index)] = known.find((each) => each === use);
      }
      return uses;
    });
}

/** Null when the form has neither a file nor text. */
export async function sheetBytes({
  file,
  text,
}: z.output<typeof sheetSource>): Promise<{ bytes: Uint8Array; notes: string[] } | null> {
  if (!file?.size) return text.trim() ? { bytes: new TextEncoder().encode(text), notes: [] } : null;
  const notes = text.trim() ? [PASTED_TEXT_LEFT_OUT] : [];
  return { bytes: new Uint8Array(await file.arrayBuffer()), notes };
}
