import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { readSheet, type SheetResult } from '../../files/structures/read-sheet';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { SheetForm, SheetNotes } from '../structures/SheetForm';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { PageHeader } from '../ui/layout/PageHeader';

const schema = z.object({
  file: z.instanceof(Blob).optional().catch(undefined),
  text: z.string().default(''),
  tab: z.string().optional(),
});

export const meta = titled('Import a structure');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireStaff(args);
  return null;
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | SheetResult> {
  await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { file, text, tab } = form.value;
  if (file?.size) return readSheet(new Uint8Array(await file.arrayBuffer()), { tab });
  if (text.trim()) return readSheet(new TextEncoder().encode(text));
  return form.refuse({ file: 'Choose a file that has levels in it, or paste them.' });
}

export default function ImportStructure(): ReactElement {
  const fetcher = useFetcher<typeof action>();
  const result = fetcher.data && 'ok' in fetcher.data ? fetcher.data : undefined;
  return (
    <>
      <PageHeader title="Import a structure" back={BACK}>
        Nothing is saved until you have seen the levels.
      </PageHeader>
      <SheetForm fetcher={fetcher} result={result} />
      {result?.ok && (
        <>
          <SheetNotes sheet={result.sheet} />
          <StructureEditor
            key={JSON.stringify(result.sheet)}
            initial={{ ...result.sheet, name: result.sheet.title ?? '' }}
          />
        </>
      )}
    </>
  );
}
