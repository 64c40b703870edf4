import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import { requireViewer } from '../http/access/guards.server';
import { loadSeasonPage, type SeasonPage } from '../seasons/load.server';
import { SeasonDetail } from '../seasons/SeasonDetail';
import { formatSeasonDates } from '../seasons/words';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(
    matches,
    data?.season.name,
    data && `The leaderboard, ${formatSeasonDates(data.season)}.`,
  );

export async function loader(args: LoaderFunctionArgs): Promise<SeasonPage> {
  return loadSeasonPage(args, await requireViewer(args));
}

export default function OneSeason(): ReactElement {
  return <SeasonDetail {...useLiveData<typeof loader>()} />;
}
