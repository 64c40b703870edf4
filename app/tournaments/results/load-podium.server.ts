import { findDeal } from '../../../db/deals/agreed';
import type { Sql } from '../../../db/pool';
import type { Listing } from '../../../db/tournaments/listing';
import { listTopPlaces } from '../../../db/tournaments/podium';
import { MOST_SEATS_SHOWN, podiumOf, type PodiumView } from './podium-view';

/** Null until the event has been played to its end. */
export async function loadPodium(
  sql: Sql,
  { id, status, endedAt }: Pick<Listing, 'id' | 'status' | 'endedAt'>,
): Promise<PodiumView | null> {
  if (endedAt === null || status === 'cancelled') return null;
  const places = await listTopPlaces(sql, id, MOST_SEATS_SHOWN);
  return places.length > 0 ? podiumOf(places, await findDeal(sql, id)) : null;
}
