import { redirect, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import {
  useLoaderData,
  useNavigate,
  useParams,
  type ShouldRevalidateFunction,
} from '@remix-run/react';
import { useCallback, type ReactElement } from 'react';
import { readOwnEntry } from '../../db/tournaments/own-entry';
import { hasHadTable } from '../../db/tournaments/table-numbers';
import { isInPerson } from '../../engine/event/format';
import { requireViewer } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { pageMeta } from '../shell/page-meta';
import type { TableTournament } from '../table/finish/own-result';
import { forTable, requireListing } from '../table/load.server';
import { TableScreen } from '../table/screen/TableScreen';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data?.name);

/** Going to another table needs only the socket. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentParams, nextParams }) =>
  currentParams.id !== nextParams.id;

export async function loader(args: LoaderFunctionArgs): Promise<TableTournament> {
  const viewer = await requireViewer(args);
  const listing = await requireListing(args, null);
  if (isInPerson(listing)) throw redirect(`/tournaments/${listing.id}?tab=tables`);
  const { sql } = args.context.db;
  const table = /^\d{1,6}$/.test(args.params.number ?? '') ? Number(args.params.number) : null;
  if (table === null || !(await hasHadTable(sql, listing.id, table))) throw notFound('table');

  const entry = viewer && (await readOwnEntry(sql, listing.id, viewer.id));
  if (entry?.status === 'playing' && entry.table === table) {
    throw redirect(`/tournaments/${listing.id}/play`);
  }
  return forTable(listing);
}

export default function Watch(): ReactElement {
  const tournament = useLoaderData<typeof loader>();
  const table = Number(useParams().number);
  const navigate = useNavigate();
  const onChange = useCallback(
    (next: number) => navigate(`/tournaments/${tournament.id}/tables/${next}`, { replace: true }),
    [navigate, tournament.id],
  );
  return <TableScreen key={tournament.id} tournament={tournament} watching={{ table, onChange }} />;
}
