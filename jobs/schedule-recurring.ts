import type { ClubServices } from '../club/command';
import { scheduleTemplate, templatesDue } from '../club/templates/schedule';
import { forEachAlone } from './scheduler/failures';

/** Creates the next events from templates, and keeps one sit-and-go of each kind open. */
export async function scheduleRecurring(room: ClubServices): Promise<void> {
  const now = Date.now();
  const due = await templatesDue(room.db.sql, now);
  await forEachAlone(due, 'Template', (id) => scheduleTemplate(room, id, now));
}
