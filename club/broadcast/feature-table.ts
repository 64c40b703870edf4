import { readFeaturing, setFeatured } from '../../db/broadcast/featured';
import { lockTournament } from '../../db/tournaments/listing';
import { refuse, type Outcome } from '../../engine/outcome';
import type { ClubServices } from '../command';
import { asStaff } from '../staff';

export type FeatureRefusal = 'no-such-event' | 'not-streamable' | 'no-such-table';

/** From the next hand that ends there. Null leaves the choice to the room. */
export function featureTable(
  services: ClubServices,
  staffId: string,
  tournamentId: string,
  table: number | null,
): Promise<Outcome<FeatureRefusal>> {
  return asStaff(services, staffId, async ({ tx, log }) => {
    const event = await lockTournament(tx, tournamentId);
    if (!event) return refuse('no-such-event');
    if (!event.streamable) return refuse('not-streamable');
    const { chosen, tables } = await readFeaturing(tx, tournamentId);
    if (table === chosen) return { ok: true };
    if (table !== null && !tables.some(({ number }) => number === table))
      return refuse('no-such-table');
    await setFeatured(tx, tournamentId, table);
    await log({ type: 'feature-table', table }, { tournamentId });
    return { ok: true };
  });
}
