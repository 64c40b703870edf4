/** What a link to an event previews with. */
import type { Listing } from '../../db/tournaments/listing';
import { listInWords } from '../../engine/text';
import type { PodiumView } from '../tournaments/results/podium-view';

/** Chat apps keep a picture by its address, so that changes as the event does. */
export function picturePath({ id, status, entries, poolCents, startsAt }: Listing): string {
  return `/tournaments/${id}/picture.png?v=${[status, entries, poolCents, startsAt ?? 0].join('-')}`;
}

/** A sentence to go before the event's description, or nothing. */
export function describeResult(podium: PodiumView | null): string {
  const winners = podium?.shape === 'steps' ? podium.places.filter(({ place }) => place === 1) : [];
  return winners.length > 0 ? `Won by ${listInWords(winners.map(({ name }) => name))}. ` : '';
}
