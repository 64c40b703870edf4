import { revealShuffle } from '../club/shuffle/reveal';
import { findRevealsDue } from '../db/shuffle/reveal';
import { forEachAlone } from './scheduler/failures';
import type { Room } from './room';

/** Publishes the secret of each checkable shuffle whose event has ended. */
export async function revealShuffles(room: Room): Promise<void> {
  await forEachAlone(await findRevealsDue(room.db.sql), 'Tournament', (id) =>
    revealShuffle(room, id),
  );
}
