import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { findOwnPart, listContributions } from '../../db/shuffle/published';
import { pageCursor, parseQuery } from '../http/params.server';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { requireShuffle } from '../shuffle/load.server';
import { ShufflePage, type ShufflePageData } from '../shuffle/ShufflePage';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(
    matches,
    data && `The shuffle of ${data.event.name}`,
    'Check that every deck was fixed before the first hand.',
  );

export async function loader(args: LoaderFunctionArgs): Promise<ShufflePageData> {
  const { event, shuffle } = await requireShuffle(args);
  const { sql } = args.context.db;
  const viewer = await args.context.viewer();
  const { cursor } = parseQuery(args.request, z.object({ cursor: pageCursor }));
  return {
    event,
    shuffle,
    own: viewer && (await findOwnPart(sql, event.id, viewer.id)),
    contributions: await listContributions(sql, event.id, { cursor }),
  };
}

export default function Shuffle(): ReactElement {
  const page = useLiveData<typeof loader>();
  return <ShufflePage key={page.event.id} {...page} />;
}
