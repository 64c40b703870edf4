import type { LoaderFunctionArgs } from '@remix-run/node';
import ical, { ICalAlarmType, ICalEventStatus, type ICalEventData } from 'ical-generator';
import type { CalendarEvent } from '../../db/calendar/events';
import { findCalendarOwner } from '../../db/calendar/links';
import { nameOfDay } from '../../engine/event/flights';
import { stageInWords } from '../../engine/event/format';
import { HOUR_MS } from '../../engine/units';
import type { RequestContext } from '../http/context';
import { notFound } from '../http/refuse-page';
import { formatPrice } from '../ui/format/numbers';

/** Nobody knows when a tournament will end, and a calendar wants to. */
const BLOCKED_OUT_MS = 3 * HOUR_MS;
const REMINDER_SECONDS = 15 * 60;
const REFRESH_SECONDS = 3600;

/** The member whose private link this is. */
export async function requireCalendarOwner({
  params,
  context,
}: LoaderFunctionArgs): Promise<string> {
  const userId = await findCalendarOwner(context.db.sql, params.token ?? '');
  if (!userId) throw notFound('calendar');
  return userId;
}

/** `single` is a file to import. The others are subscribed to, and the club's rings no alarm. */
export async function calendarResponse(
  context: RequestContext,
  kind: 'single' | 'club' | 'mine',
  events: CalendarEvent[],
): Promise<Response> {
  const [club, origin] = await Promise.all([context.club(), context.origin()]);
  const calendar = ical({
    prodId: '//Shuffleup//Tournaments//EN',
    ...(kind !== 'single' && {
      name: kind === 'club' ? club.name : `My events at ${club.name}`,
      ttl: REFRESH_SECONDS,
    }),
    events: events.flatMap(sittingsOf).map(({ uid, ...event }) => {
      const url = `${origin}/tournaments/${event.id}`;
      const rings = kind !== 'club' && !event.cancelled && !event.waiting;
      return {
        ...entryOf({ ...event, id: uid }),
        description: `${club.name}. Buy-in: ${formatPrice(event.buyInCents, event.feeCents)}.\n${url}`,
        url,
        alarms: rings ? [{ type: ICalAlarmType.display, trigger: REMINDER_SECONDS }] : [],
      };
    }),
  });
  return new Response(calendar.toString(), {
    headers: {
      'Content-Type': 'text/calendar; charset=utf-8',
      ...(kind === 'single' && { 'Content-Disposition': 'attachment; filename="tournament.ics"' }),
    },
  });
}

/** An event with flights has an entry for each day: for a member, their own flights and the final day. */
function sittingsOf(event: CalendarEvent): (CalendarEvent & { uid: string })[] {
  const { id, days, flights } = event;
  if (!days) return [{ ...event, uid: id }];
  return days.flatMap(({ startsAt, state }, index) => {
    const name = nameOfDay(days, index);
    if (name.stage === 'flight' && flights.length > 0 && !flights.includes(name.number)) return [];
    return {
      ...event,
      uid: index === 0 ? id : `${id}-${name.number}`,
      name: `${event.name}: ${stageInWords(name)}`,
      startsAt: index === 0 ? event.startsAt : new Date(startsAt),
      endedAt: name.stage === 'flight' ? null : event.endedAt,
      cancelled: state === 'cancelled' || (event.cancelled && state === 'coming'),
    };
  });
}

function entryOf(event: CalendarEvent): ICalEventData {
  const { id, name, startsAt, endedAt, cancelled, waiting, revision } = event;
  const isOver = endedAt !== null && !cancelled && endedAt > startsAt;
  // Many apps show a cancelled or tentative event like any other, so its title says so too.
  const [status, summary] = cancelled
    ? [ICalEventStatus.CANCELLED, `Cancelled: ${name}`]
    : waiting
      ? [ICalEventStatus.TENTATIVE, `Waiting list: ${name}`]
      : [ICalEventStatus.CONFIRMED, name];
  const end = isOver ? endedAt : new Date(startsAt.getTime() + BLOCKED_OUT_MS);
  return { id, sequence: revision, start: startsAt, end, summary, status };
}
