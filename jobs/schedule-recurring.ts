import type { Database } from '../db/pool';
import { scheduleTemplate, templatesDue } from '../db/templates/schedule';
import { announceTournament } from '../live/announce';
import type { Bus } from '../live/bus';
import type { Sealer } from '../runtime/sealing';

/** Creates the next events from templates, and keeps one sit-and-go of each kind open. */
export async function scheduleRecurring(db: Database, bus: Bus, sealer: Sealer): Promise<void> {
  const now = Date.now();
  const failures: unknown[] = [];
  for (const templateId of await templatesDue(db.sql, now)) {
    // One template's fault must not keep the others' events from the lobby.
    try {
      for (const id of await scheduleTemplate(db, templateId, now, sealer))
        announceTournament(bus, id);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures);
}
