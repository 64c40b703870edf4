import { findRevealsDue, revealShuffle } from '../db/shuffle/reveal';
import { announceTournament } from '../live/announce';
import { forEachAlone } from './failures';
import type { Room } from './room';

/** Publishes the secret of each checkable shuffle whose event has ended. */
export async function revealShuffles({ db, bus, sealer }: Room): Promise<void> {
  await forEachAlone(await findRevealsDue(db.sql), 'Tournament', async (id) => {
    await revealShuffle(db, sealer, id);
    announceTournament(bus, id);
  });
}
