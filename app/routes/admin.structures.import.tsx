import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import type { SheetResult } from '../../files/structures/read-sheet';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { previewSheet, sheetSchema } from '../structures/import.server';
import { SheetForm, SheetNotes } from '../structures/SheetForm';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Import a structure');

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireStaff(args);
  return null;
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | SheetResult> {
  await requireStaff(args);
  const form = await parseForm(args.request, sheetSchema);
  if (!form.ok) return form.refusal;
  const result = await previewSheet(form.value);
  return result ?? form.refuse({ file: 'Choose a file that has levels in it, or paste them.' });
}

export default function ImportStructure(): ReactElement {
  const fetcher = useFetcher<typeof action>();
  // A refused choice must not take away the fields in which it is put right.
  const latest = fetcher.data && 'ok' in fetcher.data ? fetcher.data : undefined;
  const [result, keep] = useState(latest);
  if (latest && latest !== result) keep(latest);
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
