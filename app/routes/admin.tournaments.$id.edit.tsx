import { isDeepStrictEqual } from 'node:util';
import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { settingsOf } from '../../db/floor/edit-event';
import { wallClockOf } from '../../engine/schedule/club-time';
import { KEPT_LEVELS, type EventFormData } from '../admin/events/form-values';
import { loadEventForm, requireEvent } from '../admin/events/load-form.server';
import { submitEditedEvent } from '../admin/events/submit-event.server';
import { requireStaff } from '../auth/guards.server';
import { EventForm } from '../components/admin/events/EventForm';
import { StartSetting } from '../components/admin/events/WhenSettings';
import type { Refused } from '../forms/parse-form.server';
import { titled } from '../frame/page-meta';
import { refusePage } from '../http/refuse-page';
import { PageHeader } from '../ui/PageHeader';

export const meta = titled('Edit tournament');

export async function loader(args: LoaderFunctionArgs): Promise<EventFormData> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const { timeZone } = await args.context.club();
  const event = await requireEvent(sql, args.params.id);
  if (event.status !== 'registering') {
    throw refusePage(409, 'Too late to edit', 'An event’s settings are fixed once it has started.');
  }
  const form = await loadEventForm(sql, await settingsOf(sql, event), {
    startsAt: event.startsAt === null ? '' : wallClockOf(event.startsAt, timeZone),
  });

  const { levels, anteKind } = event;
  const source = form.structures.find(({ id }) => id === event.structureId);
  if (!isDeepStrictEqual([source?.levels, source?.anteKind], [levels, anteKind])) {
    const name = `${event.structureName}, as it was`;
    form.structures.unshift({ id: KEPT_LEVELS, name, levels, anteKind });
    form.values.structureId = KEPT_LEVELS;
  }
  const targets = form.targets.filter(({ id }) => id !== event.id);
  return { ...form, targets, priceFixed: event.entries > 0 };
}

export function action(args: ActionFunctionArgs): Promise<Refused> {
  return submitEditedEvent(args);
}

export default function EditTournament(): ReactElement {
  const form = useLoaderData<typeof loader>();
  const to = `/admin/tournaments/${useParams().id ?? ''}`;
  return (
    <>
      <PageHeader title="Edit tournament" back={{ to, label: form.values.name ?? '' }} />
      <EventForm
        key={to}
        form={form}
        when={<StartSetting />}
        submitLabel="Save changes"
        discardTo={to}
      />
    </>
  );
}
