import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { actOnSeason } from '../admin/seasons/acts.server';
import { loadManagePage } from '../admin/seasons/manage.server';
import { ManageSeason } from '../components/admin/seasons/ManageSeason';
import { titled } from '../frame/page-meta';
import { useLiveSeason } from '../seasons/use-live-season';

export const meta = titled('Manage season');
export const loader = loadManagePage;
export const action = actOnSeason;

export default function ManageSeasonPage(): ReactElement {
  const page = useLoaderData<typeof loader>();
  useLiveSeason(page.season.status !== 'closed', page.closing?.winners.length ?? 0);
  return <ManageSeason {...page} />;
}
