import { findEntrants } from '../db/play/entrants';
import { balanceTables as step } from '../engine/tournament/hands/between-hands';
import {
  countEntriesAhead,
  isAhead,
  stillUnseated,
} from '../engine/tournament/tables/late-entries';
import type { Tournament } from '../engine/tournament/tournament';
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
  const flightsBefore = all.map(({ t }) => flightsToCome(t));
  const entrants = ids.length > 0 ? await findEntrants(room.db.sql, ids) : [];

  for (const [index, host] of all.entries()) {
    // A flight has started meanwhile, and somebody may have unregistered from it just before.
    if (flightsToCome(host.t) !== flightsBefore[index]) continue;
    const own = entrants.filter(({ tournamentId }) => tournamentId === host.lease.tournamentId);
    host.step((t) => {
      const unseated = stillUnseated(t, own);
      countEntriesAhead(t, unseated.filter((entrant) => isAhead(t, entrant)).length);
      step(t, unseated);
    });
  }
}

function flightsToCome({ progress }: Tournament): number {
  return progress.flights?.days.filter(({ state }) => state === 'coming').length ?? 0;
}
