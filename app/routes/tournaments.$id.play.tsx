import { redirect, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { requireMember } from '../auth/guards.server';
import { TableScreen } from '../components/table/TableScreen';
import { pageMeta } from '../frame/page-meta';
import { useLiveReload } from '../frame/use-live-reload';
import { useLobbyNotices } from '../live/messages';
import { forTable, requireListing } from '../table/load.server';
import type { TableTournament } from '../table/standing';

const RELOAD_GAP_MS = 5000;

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data?.name);

export async function loader(args: LoaderFunctionArgs): Promise<TableTournament> {
  const member = await requireMember(args);
  const listing = await requireListing(args, member.id);
  if (listing.mine === null) throw redirect(`/tournaments/${listing.id}`);
  return forTable(listing);
}

export default function Play(): ReactElement {
  const tournament = useLoaderData<typeof loader>();
  return (
    <>
      <TableScreen key={tournament.id} tournament={tournament} />
      {!tournament.started && <ReloadOnChange tournamentId={tournament.id} />}
    </>
  );
}

/** Before the start an event has no host to say that it was cancelled. */
function ReloadOnChange({ tournamentId }: { tournamentId: string }): null {
  const reload = useLiveReload(RELOAD_GAP_MS);
  useLobbyNotices((notice) => {
    if (notice.tournamentId === tournamentId) reload();
  });
  return null;
}
