import type { LoaderFunctionArgs } from '@remix-run/node';
import { listOwnCalendar } from '../../db/calendar/events';
import { calendarResponse, requireCalendarOwner } from '../calendar/ics.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const userId = await requireCalendarOwner(args);
  return calendarResponse(args.context, 'mine', await listOwnCalendar(args.context.db.sql, userId));
}
