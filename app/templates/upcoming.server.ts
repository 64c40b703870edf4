import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { nextEvents } from '../../db/templates/events';
import type { Template } from '../../db/templates/template';
import { occurrences } from '../../engine/templates/recurrence';

export const USUAL_LEAD_DAYS = 7;
export const MAX_LEAD_DAYS = 60;

/** A template's next event. */
export interface Upcoming {
  /** Null until it has been made. */
  eventId: string | null;
  /** Null for a sit-and-go, and for a paused template that has no event in the lobby. */
  nextAt: number | null;
}

/** One read serves any number of templates. */
export async function readUpcoming(sql: Sql): Promise<(template: Template) => Upcoming> {
  const [{ timeZone }, events] = await Promise.all([readClub(sql), nextEvents(sql)]);
  return ({ id, recurrence, paused }) => {
    const event = events.find(({ templateId }) => templateId === id);
    if (event) return { eventId: event.id, nextAt: event.startsAt?.getTime() ?? null };
    if (!recurrence || paused) return { eventId: null, nextAt: null };
    return { eventId: null, nextAt: occurrences(recurrence, timeZone, Date.now()).next().value.at };
  };
}
