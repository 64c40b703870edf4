import { findRevealsDue, revealShuffle } from '../db/shuffle/reveal';
import { announceTournament } from '../live/announce';
import type { Room } from './room';

/** Publishes the secret of each checkable shuffle whose event has ended. */
export async function revealShuffles({ db, bus, sealer }: Room): Promise<void> {
  const failures: unknown[] = [];
  for (const id of await findRevealsDue(db.sql)) {
    // One secret that does not open must not keep back the others.
    try {
      await revealShuffle(db, sealer, id);
      announceTournament(bus, id);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
