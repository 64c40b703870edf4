/** What a link to an event previews with. */
import { listInWords } from '../../engine/list-in-words';
import type { PodiumView } from '../tournaments/results/podium-view';

/** A sentence to go before the event's description, or nothing. */
export function describeResult(podium: PodiumView | null): string {
  const winners = podium?.shape === 'steps' ? podium.places.filter(({ place }) => place === 1) : [];
  return winners.length > 0 ? `Won by ${listInWords(winners.map(({ name }) => name))}. ` : '';
}
