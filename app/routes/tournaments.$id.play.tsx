import { redirect, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { isInPerson } from '../../engine/event/format';
import { requireMember } from '../http/access/guards.server';
import { pageMeta } from '../shell/page-meta';
import type { TableTournament } from '../table/finish/own-result';
import { forTable, requireListing } from '../table/load.server';
import { TableScreen } from '../table/screen/TableScreen';

export const handle = { fullScreen: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data?.name);

export async function loader(args: LoaderFunctionArgs): Promise<TableTournament> {
  const member = await requireMember(args);
  const listing = await requireListing(args, member.id);
  if (listing.mine === null || isInPerson(listing)) throw redirect(`/tournaments/${listing.id}`);
  return forTable(listing);
}

export default function Play(): ReactElement {
  const tournament = useLoaderData<typeof loader>();
  return <TableScreen key={tournament.id} tournament={tournament} />;
}
