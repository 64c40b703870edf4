import { useLoaderData, useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { EventForm } from '../tournaments/form/EventForm';
import type { EventFormData } from '../tournaments/form/form-values';
import { RecurrenceSettings } from '../tournaments/form/WhenSettings';
import { PageHeader } from '../ui/layout/PageHeader';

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
