import { isDeepStrictEqual } from 'node:util';
import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { revisionOf } from '../../club/revision';
import { readTerms } from '../../db/tournaments/terms';
import { wallClockOf } from '../../engine/club-time';
import { requireStaff } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { refusePage } from '../http/refuse-page';
import { titled } from '../shell/page-meta';
import { EventForm } from '../tournaments/form/EventForm';
import { KEPT_LEVELS, type EventFormData } from '../tournaments/form/form-values';
import { loadEventForm, requireEvent } from '../tournaments/form/load-form.server';
import { submitEditedEvent } from '../tournaments/form/submit-event.server';
import { StartSetting } from '../tournaments/form/WhenSettings';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Edit tournament');

export async function loader(args: LoaderFunctionArgs): Promise<EventFormData> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const { timeZone } = await args.context.club();
  const event = await requireEvent(sql, args.params.id);
  if (event.status !== 'registering') {
    throw refusePage(409, 'Too late to edit', 'An event’s settings are fixed once it has started.');
  }
  const { settings } = await readTerms(sql, event.id);
  const form = await loadEventForm(sql, settings, {
    startsAt: settings.startsAt ? wallClockOf(settings.startsAt.getTime(), timeZone) : '',
  });

  // Its own levels are always the first choice, since their source may change while the form is open.
  const { levels, anteKind } = event;
  const same = form.structures.find(
    (each) =>
      each.id === event.structureId &&
      isDeepStrictEqual([each.levels, each.anteKind], [levels, anteKind]),
  );
  const name = same?.name ?? `${event.structureName}, as it was`;
  form.structures = [
    { id: KEPT_LEVELS, name, levels, anteKind },
    ...form.structures.filter((each) => each !== same),
  ];
  form.values.structureId = KEPT_LEVELS;
  const targets = form.targets.filter(({ id }) => id !== event.id);
  return { ...form, targets, priceFixed: event.entries > 0, revision: revisionOf(settings) };
}

export function action(args: ActionFunctionArgs): Promise<RefusedForm> {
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
