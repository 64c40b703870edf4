import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { TvClock } from '../clock/TvClock';
import { requireViewer } from '../http/access/guards.server';
import { pageMeta } from '../shell/page-meta';
import type { TableTournament } from '../table/finish/own-result';
import { forTable, requireListing } from '../table/load.server';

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
