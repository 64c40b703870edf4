import { afterEach, vi } from 'vitest';
import { saveTemplate } from '../../club/templates/save';
import { updateClub } from '../../db/settings/club';
import { findTemplate, listTemplates } from '../../db/templates/template';
import { eventSchema } from '../../engine/event/settings';
import { scheduleRecurring } from '../../jobs/schedule-recurring';
import { ok } from '../db/club';

/** Berlin's clocks go forward on Sunday 29 March. */
const MONDAY = '2026-03-23T12:00Z';
export const WEDNESDAY = 3;
export const THURSDAY = 4;
export const FRIDAY = 5;
export const SUNDAY = 7;

export function input(room, settings, weekdays: number[] | null, more = {}) {
  const { startsAt, ...terms } = eventSchema.parse(room.settings(settings));
  const recurrence = weekdays && { cadence: 'weekly', weekdays, time: '20:00', from: '2026-01-01' };
  return { terms, recurrence, leadDays: 7, targetTemplateId: null, ...more };
}

/** Templates that last for one test, on a calendar that the test sets. */
export function useTemplates(club) {
  afterEach(async () => {
    vi.restoreAllMocks();
    await club.db.sql`delete from private.templates`;
    await updateClub(club.db.sql, { timeZone: 'UTC' });
  });

  async function eventsOf(templateId: string, sql = club.db.sql) {
    const rows = await sql`
      select t.id, t.starts_at, t.target_id, t.status from private.template_events e
      join tournaments t on t.id = e.tournament_id
      where e.template_id = ${templateId} order by t.starts_at, t.created_at`;
    return rows.map((row) => ({ ...row, at: row.startsAt?.toISOString().slice(5, 16) }));
  }

  return {
    eventsOf,
    startsOf: async (id: string) => (await eventsOf(id)).map(({ at }) => at),
    problemOf: async (id: string) => (await findTemplate(club.db.sql, id)).problem,
    async template(settings, weekdays: number[] | null, more = {}, staffId = club.adminId) {
      const earlier = (await listTemplates(club.db.sql)).map(({ id }) => id);
      ok(await saveTemplate(club, staffId, null, input(club, settings, weekdays, more)));
      return (await listTemplates(club.db.sql)).find(({ id }) => !earlier.includes(id)).id;
    },
    tick(now = MONDAY) {
      vi.spyOn(Date, 'now').mockReturnValue(Date.parse(now));
      return scheduleRecurring(club);
    },
  };
}
