import type { LoaderFunctionArgs } from '@remix-run/node';
import { listClubCalendar } from '../../db/calendar/events';
import { calendarResponse } from '../calendar/ics.server';
import { requireViewer } from '../http/access/guards.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  return calendarResponse(args.context, 'club', await listClubCalendar(args.context.db.sql));
}
