import type { LoaderFunctionArgs } from '@remix-run/node';
import { readFeed } from '../../db/tournaments/feed';
import { FEED_WINDOW } from '../../live/protocol';
import { requireViewer } from '../http/access/guards.server';
import { forTable, requireListing } from '../table/load.server';

/** The end of an event's feed, oldest first, or null until the event is over. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const { id, ended } = forTable(await requireListing(args, null));
  const feed = ended ? await readFeed(args.context.db.sql, id, { limit: FEED_WINDOW }) : null;
  return Response.json(feed && feed.rows.toReversed());
}
