import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { sameTimeOfWeek, wallClockOf } from '../../engine/club-time';
import { HOUR_MS } from '../../engine/units';
import { requireStaff } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { EventForm } from '../tournaments/form/EventForm';
import type { EventFormData } from '../tournaments/form/form-values';
import { copiedSettings, loadEventForm } from '../tournaments/form/load-form.server';
import { submitNewEvent } from '../tournaments/form/submit-event.server';
import { StartSetting } from '../tournaments/form/WhenSettings';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('New tournament');

/** `?copy=` starts from another event, a week on. `?target=` starts a satellite for one. */
export async function loader(args: LoaderFunctionArgs): Promise<EventFormData> {
  await requireStaff(args);
  const { timeZone } = await args.context.club();
  const copied = await copiedSettings(args);
  const now = Date.now();
  const start = copied?.startsAt
    ? sameTimeOfWeek(copied.startsAt.getTime(), now, timeZone)
    : Math.round(now / HOUR_MS + 1) * HOUR_MS;
  const form = await loadEventForm(args.context.db.sql, copied, {
    startsAt: wallClockOf(start, timeZone),
  });

  const targetId = new URL(args.request.url).searchParams.get('target');
  const target = form.targets.find(({ id }) => id === targetId);
  if (target) {
    Object.assign(form.values, { type: 'SATELLITE', targetId, name: `${target.name} satellite` });
  }
  return form;
}

export function action(args: ActionFunctionArgs): Promise<RefusedForm> {
  return submitNewEvent(args);
}

export default function NewTournament(): ReactElement {
  return (
    <>
      <PageHeader title="New tournament" back={{ to: '/admin/tournaments', label: 'Tournaments' }}>
        A name, a start and a structure are enough.
      </PageHeader>
      <EventForm
        key={useLocation().search}
        form={useLoaderData<typeof loader>()}
        when={<StartSetting />}
        submitLabel="Create tournament"
        discardTo="/admin/tournaments"
      />
    </>
  );
}
