import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Structure } from '../../engine/tournament/structure';
import { OPENING_LEVEL } from '../admin/structures/draft';
import { requireStructure, submitStructure } from '../admin/structures/save.server';
import { requireStaff } from '../auth/guards.server';
import { BACK, StructureEditor } from '../components/admin/structures/StructureEditor';
import type { Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { PageHeader } from '../ui/PageHeader';

export const meta = titled('New structure');

export async function loader(args: LoaderFunctionArgs): Promise<Structure & { name: string }> {
  await requireStaff(args);
  const copy = new URL(args.request.url).searchParams.get('copy');
  if (copy === null) return { name: '', anteKind: 'each', levels: [OPENING_LEVEL] };
  const { name, anteKind, levels } = await requireStructure(args.context.db.sql, copy);
  return { name: `${name} (copy)`, anteKind, levels };
}

export function action(args: ActionFunctionArgs): Promise<Refused> {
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
