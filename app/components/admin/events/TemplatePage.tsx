import { useLoaderData, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { EventFormData } from '../../../admin/events/form-values';
import { PageHeader } from '../../../ui/PageHeader';
import { EventForm } from './EventForm';
import { RecurrenceSettings } from './WhenSettings';

export function TemplatePage({ title, lead }: { title: string; lead: string }): ReactElement {
  const { pathname, search } = useLocation();
  return (
    <>
      <PageHeader title={title} back={{ to: '/admin/templates', label: 'Templates' }}>
        {lead}
      </PageHeader>
      <EventForm
        key={pathname + search}
        form={useLoaderData<EventFormData>()}
        when={<RecurrenceSettings />}
        submitLabel="Save template"
        discardTo="/admin/templates"
      />
    </>
  );
}
