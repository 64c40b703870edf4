import type { LoaderFunctionArgs } from '@remix-run/node';
import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { findListing } from '../../db/tournaments/listing';
import { HOUR_MS } from '../../engine/units';
import { requireViewer } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { formatPrice } from '../ui/format/numbers';

/** Nobody knows when a tournament will end, and a calendar wants to. */
const BLOCKED_OUT_MS = 3 * HOUR_MS;
const REMINDER_SECONDS = 15 * 60;

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const { context, params } = args;
  const event = await findListing(context.db.sql, params.id ?? '');
  if (event?.startsAt == null) throw notFound('scheduled tournament');

  const club = await context.club();
  const url = `${await context.origin()}/tournaments/${event.id}`;
  const calendar = ical({ prodId: '//Shuffleup//Tournaments//EN' });
  calendar.createEvent({
    id: event.id,
    start: new Date(event.startsAt),
    end: new Date(event.startsAt + BLOCKED_OUT_MS),
    summary: event.name,
    description: `${club.name}. Buy-in: ${formatPrice(event.buyInCents, event.feeCents)}.\n${url}`,
    url,
    status: event.status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER_SECONDS }],
  });
  return new Response(calendar.toString(), {
    headers: {
      'Content-Type': 'text/calendar; charset=utf-8',
      'Content-Disposition': 'attachment; filename="tournament.ics"',
    },
  });
}
