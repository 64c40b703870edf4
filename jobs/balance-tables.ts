import { findEntrants } from '../db/play/entrants';
import { balanceTables as step } from '../engine/tournament/hands/between-hands';
import type { Hosts } from './host/hosts';
import type { Room } from './room';
import { sellChips } from './sell-chips';

/** Adds the chips that were bought, seats late entries, moves players and breaks tables. */
export async function balanceTables(room: Room, hosts: Hosts): Promise<void> {
  // Each goes ahead whether or not the other fails.
  await sellChips(room, hosts).finally(() => seatAndMove(room, hosts));
}

async function seatAndMove(room: Room, hosts: Hosts): Promise<void> {
  const all = hosts.working();
  const open = all.filter(({ t }) => t.progress.registration !== 'closed');
  const ids = open.map(({ lease }) => lease.tournamentId);
  const entrants = ids.length > 0 ? await findEntrants(room.db.sql, ids) : [];

  for (const host of all) {
    const own = entrants.filter(({ tournamentId }) => tournamentId === host.lease.tournamentId);
    host.step((t) => step(t, host.unseatedAmong(own)));
  }
}
