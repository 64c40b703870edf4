import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { StoredStructure } from '../../db/structures';
import { requireStructure, submitStructure } from '../admin/structures/save.server';
import { requireStaff } from '../auth/guards.server';
import { BACK, StructureEditor } from '../components/admin/structures/StructureEditor';
import type { Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { requireId } from '../http/params.server';
import { ButtonLink } from '../ui/Button';
import { PageHeader } from '../ui/PageHeader';

export const meta = titled('Edit structure');

export async function loader(args: LoaderFunctionArgs): Promise<StoredStructure> {
  await requireStaff(args);
  return requireStructure(args.context.db.sql, args.params.id);
}

export function action(args: ActionFunctionArgs): Promise<Refused> {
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
        action={`/admin/structures/${structure.id}?index`}
      />
    </>
  );
}
