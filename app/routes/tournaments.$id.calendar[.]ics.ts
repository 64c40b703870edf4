import type { LoaderFunctionArgs } from '@remix-run/node';
import { findCalendarEvent } from '../../db/calendar/events';
import { calendarResponse } from '../calendar/ics.server';
import { requireViewer } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const viewer = await requireViewer(args);
  const event = await findCalendarEvent(
    args.context.db.sql,
    args.params.id ?? '',
    viewer?.id ?? null,
  );
  if (!event) throw notFound('scheduled tournament');
  return calendarResponse(args.context, 'single', [event]);
}
