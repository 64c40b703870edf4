import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { loadSeasonForm, submitSeason } from '../seasons/manage/form.server';
import { SeasonForm } from '../seasons/manage/SeasonForm';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('New season');
export const loader = loadSeasonForm;
export const action = submitSeason;

export default function NewSeason(): ReactElement {
  return (
    <>
      <PageHeader title="New season" back={{ to: '/admin/seasons', label: 'Seasons' }}>
        You can change all of this until you close the season.
      </PageHeader>
      <SeasonForm {...useLoaderData<typeof loader>()} save="Create the season" />
    </>
  );
}
