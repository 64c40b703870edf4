import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { listSeasons, type Season } from '../../db/seasons/season';
import { requireAdmin } from '../http/access/guards.server';
import { SeasonList } from '../seasons/SeasonList';
import { titled } from '../shell/page-meta';
import { ButtonLink } from '../ui/Button';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

export const meta = titled('Seasons');

export async function loader(args: LoaderFunctionArgs): Promise<Season[]> {
  await requireAdmin(args);
  return listSeasons(args.context.db.sql);
}

export default function ManageSeasons(): ReactElement {
  const seasons = useLoaderData<typeof loader>();
  const create = (
    <ButtonLink to="new" variant="primary">
      New season
    </ButtonLink>
  );
  return (
    <>
      <PageHeader title="Seasons" actions={create}>
        Leagues that run over many tournaments.
      </PageHeader>
      <Panel flush>
        {seasons.length > 0 ? (
          <SeasonList seasons={seasons} verb="Manage" />
        ) : (
          <EmptyState title="No seasons yet">
            A season gives points for each finish, keeps a leaderboard, and can send its best
            players to a final.
          </EmptyState>
        )}
      </Panel>
    </>
  );
}
