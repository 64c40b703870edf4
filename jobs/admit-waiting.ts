import type { ClubServices } from '../club/command';
import { admitNext } from '../club/waiting/admit';
import { listEventsWithRoom } from '../db/waiting/places';
import { WAKE } from '../live/subjects';
import { forEachAlone } from './scheduler/failures';

/** Gives free places to those who wait for them. The events take turns. */
export async function admitWaiting(room: ClubServices): Promise<void> {
  await forEachAlone(await listEventsWithRoom(room.db.sql), 'Tournament', async (id) => {
    if (await admitNext(room, id)) room.bus.publish(WAKE, { job: 'admit-waiting' });
  });
}
