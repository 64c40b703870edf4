import { redirect, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import { useLoaderData, type ClientLoaderFunctionArgs } from '@remix-run/react';
import type { ReactElement } from 'react';
import { isInPerson } from '../../engine/event/format';
import { requireMember } from '../http/access/guards.server';
import { takeCall } from '../shell/crowd';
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

export async function clientLoader(args: ClientLoaderFunctionArgs): Promise<TableTournament> {
  const call = takeCall(new URL(args.request.url));
  if (!call) return args.serverLoader<typeof loader>();
  return { id: call.tournamentId, name: call.tournamentName, started: true, ended: false };
}

export default function Play(): ReactElement {
  const tournament = useLoaderData<typeof loader>();
  return <TableScreen key={tournament.id} tournament={tournament} />;
}
