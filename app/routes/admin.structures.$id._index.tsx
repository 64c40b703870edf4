import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { revisionOf } from '../../club/revision';
import type { StoredStructure } from '../../db/structures/structures';
import { requireStaff } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { requireStructure, submitStructure } from '../structures/save.server';
import { BACK, StructureEditor } from '../structures/StructureEditor';
import { ButtonLink } from '../ui/Button';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Edit structure');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<StoredStructure & { revision: string }> {
  await requireStaff(args);
  const structure = await requireStructure(args.context.db.sql, args.params.id);
  return { ...structure, revision: revisionOf(structure) };
}

export function action(args: ActionFunctionArgs): Promise<RefusedForm> {
  return submitStructure(args, requireId(args.params.id, 'blind structure'));
}

export default function EditStructure(): ReactElement {
  const structure = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={structure.name}
        back={BACK}
        actions={['CSV', 'JSON'].map((format) => (
          <ButtonLink key={format} to={`export/${format.toLowerCase()}`} reloadDocument download>
            Export {format}
          </ButtonLink>
        ))}
      />
      <StructureEditor
        key={structure.id}
        initial={structure}
        revision={structure.revision}
        action={`/admin/structures/${structure.id}?index`}
      />
    </>
  );
}
