import type { Database } from '../db/pool';
import { scheduleTemplate, templatesDue } from '../db/templates/schedule';
import { announceTournament } from '../live/announce';
import type { Bus } from '../live/bus';
import type { Sealer } from '../runtime/sealing';
import { forEachAlone } from './failures';

/** Creates the next events from templates, and keeps one sit-and-go of each kind open. */
export async function scheduleRecurring(db: Database, bus: Bus, sealer: Sealer): Promise<void> {
  const now = Date.now();
  await forEachAlone(await templatesDue(db.sql, now), 'Template', async (templateId) => {
    const made = await scheduleTemplate(db, templateId, now, sealer);
    for (const id of made) announceTournament(bus, id);
  });
}
