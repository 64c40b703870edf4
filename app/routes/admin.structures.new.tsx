import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Structure } from '../../engine/structures/structure';
import { requireStaff } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { OPENING_LEVEL } from '../structures/draft';
import { requireStructure, submitStructure } from '../structures/save.server';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('New structure');

export async function loader(args: LoaderFunctionArgs): Promise<Structure & { name: string }> {
  await requireStaff(args);
  const copy = new URL(args.request.url).searchParams.get('copy');
  if (copy === null) return { name: '', anteKind: 'each', levels: [OPENING_LEVEL] };
  const { name, anteKind, levels } = await requireStructure(args.context.db.sql, copy);
  return { name: `${name} (copy)`, anteKind, levels };
}

export function action(args: ActionFunctionArgs): Promise<RefusedForm> {
  return submitStructure(args, null);
}

export default function NewStructure(): ReactElement {
  return (
    <>
      <PageHeader title="New structure" back={BACK} />
      <StructureEditor initial={useLoaderData<typeof loader>()} />
    </>
  );
}
