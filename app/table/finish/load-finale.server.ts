import { readFeed } from '../../../db/tournaments/feed';
import type { Listing } from '../../../db/tournaments/listing';
import { FEED_WINDOW } from '../../../live/protocol';
import { stepsOf, tableAt } from '../../hands/steps';
import type { RequestContext } from '../../http/context';
import { loadPodium } from '../../tournaments/results/load-podium.server';
import { loadLatestHand } from '../last-hand/load.server';
import type { StoredFinale } from './use-finale';

export async function loadFinale(
  context: Pick<RequestContext, 'db' | 'sealer'>,
  listing: Listing,
  viewerId: string | null,
): Promise<StoredFinale | null> {
  const podium = await loadPodium(context.db.sql, listing);
  if (!podium) return null;
  const hand = await loadLatestHand(context, { tournamentId: listing.id, table: null }, viewerId);
  const end = hand && stepsOf(hand, hand.viewer === null ? [] : [hand.viewer]).at(-1);
  const feed = await readFeed(context.db.sql, listing.id, { limit: FEED_WINDOW });
  const finished = feed.rows.map(({ event }) => event).find((news) => news.type === 'finished');
  return {
    finished: finished ?? null,
    podium,
    entries: listing.entries,
    table: end ? tableAt(hand, end) : null,
  };
}
