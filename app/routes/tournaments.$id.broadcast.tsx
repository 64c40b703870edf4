import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { findListing } from '../../db/tournaments/listing';
import { must } from '../../engine/invariant';
import { BroadcastScreen, type BroadcastPage } from '../broadcast/BroadcastScreen';
import { requireBroadcast } from '../broadcast/load.server';
import { pageMeta } from '../shell/page-meta';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `Broadcast: ${data.event.name}`);

export async function loader(args: LoaderFunctionArgs): Promise<BroadcastPage> {
  const first = await requireBroadcast(args);
  const { id, name } = must(await findListing(args.context.db.sql, args.params.id ?? ''));
  return { event: { id, name }, first };
}

export default function EventBroadcast(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return <BroadcastScreen key={page.event.id} {...page} />;
}
