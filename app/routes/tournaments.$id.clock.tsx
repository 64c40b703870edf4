import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';

import type { ReactElement } from 'react';
import { loadStoredNight } from '../clock/load-tv.server';
import { TvClock, type TvPage } from '../clock/TvClock';
import { requireViewer } from '../http/access/guards.server';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { forTable, requireListing } from '../table/load.server';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `Clock: ${data.tournament.name}`);

export async function loader(args: LoaderFunctionArgs): Promise<TvPage> {
  await requireViewer(args);
  const event = await requireListing(args, null);
  return { tournament: forTable(event), night: await loadStoredNight(args.context.db.sql, event) };
}

export default function Clock(): ReactElement {
  return <TvClock {...useLiveData<typeof loader>()} />;
}
