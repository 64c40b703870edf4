import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Season } from '../../db/seasons/season';
import { requireAdmin } from '../http/access/guards.server';
import { submitImport } from '../seasons/import/import.server';
import { ImportForm } from '../seasons/import/ImportForm';
import { requireSeason } from '../seasons/load.server';
import styles from '../seasons/manage/manage.module.css';
import { formatSeasonDates } from '../seasons/words';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Import results');
export const action = submitImport;

export async function loader(args: LoaderFunctionArgs): Promise<Season> {
  await requireAdmin(args);
  const season = await requireSeason(args);
  if (season.status === 'closed') throw redirect(`/admin/seasons/${season.id}`);
  return season;
}

export default function ImportResults(): ReactElement {
  const season = useLoaderData<typeof loader>();
  return (
    <div className={`stack ${styles.import}`}>
      <PageHeader
        title="Import results"
        back={{ to: `/admin/seasons/${season.id}`, label: season.name }}
      >
        Bring in the nights of {formatSeasonDates(season)} that were played elsewhere. They give
        points, and move no credits.
      </PageHeader>
      <ImportForm />
    </div>
  );
}
