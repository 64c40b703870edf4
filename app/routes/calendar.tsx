import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { readCalendarToken, renewCalendarLink } from '../../club/calendar/links';
import { Calendars } from '../calendar/Calendars';
import { requireMember, requireViewer } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';

export const meta = titled('Calendar');

export async function loader(args: LoaderFunctionArgs): Promise<{ token: string | null }> {
  const viewer = await requireViewer(args);
  return { token: viewer && (await readCalendarToken(args.context, viewer.id)) };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const { id } = await requireMember(args);
  const form = await parseForm(args.request, z.object({ intent: z.literal('renew') }));
  if (!form.ok) return form.refusal;
  await renewCalendarLink(args.context, id);
  return null;
}

export default function Calendar(): ReactElement {
  return <Calendars {...useLoaderData<typeof loader>()} />;
}
