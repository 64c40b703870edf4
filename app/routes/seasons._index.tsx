import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { listSeasons, type Season } from '../../db/seasons/season';
import { requireViewer } from '../http/access/guards.server';
import { SeasonList } from '../seasons/SeasonList';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

export const meta = titled('Seasons');

export async function loader(args: LoaderFunctionArgs): Promise<Season[]> {
  await requireViewer(args);
  return listSeasons(args.context.db.sql);
}

export default function Seasons(): ReactElement {
  const seasons = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Seasons"
        actions={<ButtonLink to="champions">Hall of champions</ButtonLink>}
      >
        Every finish in an event that counts wins points.
      </PageHeader>
      <Panel flush>
        {seasons.length === 0 ? (
          <EmptyState title="The club has no seasons yet" />
        ) : (
          <SeasonList seasons={seasons} verb="Leaderboard" />
        )}
      </Panel>
    </>
  );
}
