import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { requireViewer } from '../auth/guards.server';
import { SeasonDetail } from '../components/seasons/SeasonDetail';
import { formatSeasonDates } from '../format/season';
import { pageMeta } from '../frame/page-meta';
import { loadSeasonPage, type SeasonPage } from '../seasons/load.server';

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
  return <SeasonDetail {...useLoaderData<typeof loader>()} />;
}
