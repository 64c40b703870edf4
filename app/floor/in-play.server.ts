import type { Listing } from '../../db/tournaments/listing';
import type { FloorTable, Summary } from '../../engine/tournament/views/summary-view';
import type { Bus } from '../../live/bus';
import { eventTopic } from '../../live/protocol';
import { floorOverview, snapshots } from '../../live/subjects';
import { isInPlay } from '../tournaments/listing-words';

export interface InPlay {
  summary: Summary;
  tables: FloorTable[];
}

/** Null unless the event is in play and its host answers. */
export async function askHost(bus: Bus, event: Listing): Promise<InPlay | null> {
  if (!isInPlay(event)) return null;
  const { id } = event;
  const [snapshot, tables] = await Promise.all([
    bus.request(snapshots(id), { topic: eventTopic(id), playerId: null, gateway: 'floor' }),
    bus.request(floorOverview(id), null),
  ]);
  const state = snapshot?.state;
  return state && 'summary' in state && tables ? { summary: state.summary, tables } : null;
}
