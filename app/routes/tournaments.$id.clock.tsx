import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { requireViewer } from '../auth/guards.server';
import { TvClock } from '../components/clock/TvClock';
import { pageMeta } from '../frame/page-meta';
import { forTable, requireListing } from '../table/load.server';
import type { TableTournament } from '../table/standing';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `Clock: ${data.name}`);

export async function loader(args: LoaderFunctionArgs): Promise<TableTournament> {
  await requireViewer(args);
  return forTable(await requireListing(args, null));
}

export default function Clock(): ReactElement {
  return <TvClock tournament={useLoaderData<typeof loader>()} />;
}
