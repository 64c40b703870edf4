import { useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { loadSeasonForm, submitSeason } from '../seasons/manage/form.server';
import { SeasonForm } from '../seasons/manage/SeasonForm';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Edit season');
export const loader = loadSeasonForm;
export const action = submitSeason;

export default function EditSeason(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const back = { to: `/admin/seasons/${useParams().id ?? ''}`, label: page.terms.name };
  return (
    <>
      <PageHeader title="Edit season" back={back}>
        Saving scores every result again. If that changes the standings, you see them first.
      </PageHeader>
      <SeasonForm {...page} save="Save the season" />
    </>
  );
}
