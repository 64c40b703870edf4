import type { LoaderFunctionArgs } from '@remix-run/node';
import { listClubCalendar } from '../../db/calendar/events';
import { calendarResponse, requireCalendarOwner } from '../calendar/ics.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireCalendarOwner(args);
  return calendarResponse(args.context, 'club', await listClubCalendar(args.context.db.sql));
}
