import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { editStructure } from '../../club/structures/save';
import { listStructures, type StoredStructure } from '../../db/structures/structures';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { StructureList } from '../structures/StructureList';
import { ButtonLink } from '../ui/Button';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const schema = z.object({ intent: z.enum(['archive', 'restore']), id: z.guid() });

export const meta = titled('Blind structures');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<Record<'inUse' | 'archived', StoredStructure[]>> {
  await requireStaff(args);
  const { sql } = args.context.db;
  return {
    inUse: await listStructures(sql),
    archived: await listStructures(sql, { archived: true }),
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const admin = await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { id, intent } = form.value;
  await editStructure(args.context, admin.id, id, { archived: intent === 'archive' });
  return null;
}

export default function Structures(): ReactElement {
  const { inUse, archived } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Blind structures"
        actions={
          <>
            <ButtonLink to="chips">Chip set</ButtonLink>
            <ButtonLink to="import">Import</ButtonLink>
            <ButtonLink to="generate">Generate</ButtonLink>
            <ButtonLink to="new" variant="primary">
              New structure
            </ButtonLink>
          </>
        }
      >
        An event copies its levels, so a change here touches no event that exists.
      </PageHeader>
      <Panel flush>
        {inUse.length > 0 ? (
          <StructureList structures={inUse} />
        ) : (
          <EmptyState title="No structures">
            A tournament needs one: make or restore one.
          </EmptyState>
        )}
      </Panel>
      {archived.length > 0 && (
        <Panel flush title="Archived">
          <StructureList structures={archived} />
        </Panel>
      )}
    </>
  );
}
