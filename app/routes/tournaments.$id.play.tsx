import { redirect, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import { requireMember } from '../http/access/guards.server';
import { useLobbyNotices } from '../shell/live/messages';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { useLiveReload } from '../shell/reload/use-live-reload';
import type { TableTournament } from '../table/finish/own-result';
import { forTable, requireListing } from '../table/load.server';
import { TableScreen } from '../table/screen/TableScreen';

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
  const tournament = useLiveData<typeof loader>();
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
