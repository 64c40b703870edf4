import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { listHonours, type Honours } from '../../db/seasons/champions';
import { requireViewer } from '../http/access/guards.server';
import { HallOfChampions } from '../seasons/standings/HallOfChampions';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Hall of champions');

export async function loader(args: LoaderFunctionArgs): Promise<Honours[]> {
  await requireViewer(args);
  return listHonours(args.context.db.sql);
}

export default function Champions(): ReactElement {
  return (
    <>
      <PageHeader title="Hall of champions" back={{ to: '/seasons', label: 'Seasons' }} />
      <HallOfChampions honours={useLoaderData<typeof loader>()} />
    </>
  );
}
