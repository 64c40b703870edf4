import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { revisionOf } from '../../club/revision';
import { readChipSet } from '../../db/structures/chip-set';
import type { ChipSet } from '../../engine/structures/chip-set';
import { requireStaff } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { submitChipSet } from '../structures/chips/chip-set.server';
import { ChipSetForm } from '../structures/chips/ChipSetForm';
import { BACK } from '../structures/StructureEditor';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Chip set');
export const action = submitChipSet;

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ chips: ChipSet; revision: string }> {
  await requireStaff(args);
  const chips = await readChipSet(args.context.db.sql);
  return { chips, revision: revisionOf({ chips }) };
}

export default function ChipSetPage(): ReactElement {
  return (
    <>
      <PageHeader title="Chip set" back={BACK}>
        Count the club’s chips, and the generator makes stacks and blinds that they can pay.
      </PageHeader>
      <ChipSetForm {...useLoaderData<typeof loader>()} />
    </>
  );
}
