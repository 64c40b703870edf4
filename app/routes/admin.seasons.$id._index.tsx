import type { ReactElement } from 'react';
import { actOnSeason } from '../seasons/manage/acts.server';
import { loadManagePage } from '../seasons/manage/manage.server';
import { ManageSeason } from '../seasons/manage/ManageSeason';
import { useLiveSeason } from '../seasons/use-live-season';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';

export const meta = titled('Manage season');
export const loader = loadManagePage;
export const action = actOnSeason;

export default function ManageSeasonPage(): ReactElement {
  const page = useLiveData<typeof loader>();
  useLiveSeason(page.season.status !== 'closed', page.closing?.winners.length ?? 0);
  return <ManageSeason {...page} />;
}
