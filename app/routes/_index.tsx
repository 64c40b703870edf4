import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import type { Page } from '../../db/paging';
import type { Listing } from '../../db/tournaments/listing';
import { listTournaments } from '../../db/tournaments/lobby';
import { requireViewer } from '../auth/guards.server';
import { COST_FILTERS, STATUS_FILTERS, TYPE_FILTERS } from '../components/lobby/filters';
import { TournamentLobby } from '../components/lobby/TournamentLobby';
import { titled } from '../frame/page-meta';
import { pageCursor, parseQuery, searchText } from '../http/params.server';

const PAGE_SIZE = 30;

const querySchema = z.object({
  type: z.string().default(''),
  status: z.string().default(''),
  'buy-in': z.string().default(''),
  q: searchText,
  cursor: pageCursor,
});

export const meta = titled('Lobby');

export async function loader(args: LoaderFunctionArgs): Promise<Page<Listing>> {
  const viewer = await requireViewer(args);
  const query = parseQuery(args.request, querySchema);
  return listTournaments(args.context.db.sql, {
    ...TYPE_FILTERS[query.type]?.query,
    ...STATUS_FILTERS[query.status]?.query,
    ...COST_FILTERS[query['buy-in']]?.query,
    viewerId: viewer?.id,
    search: query.q,
    cursor: query.cursor,
    limit: PAGE_SIZE,
  });
}

export default function Lobby(): ReactElement {
  return <TournamentLobby {...useLoaderData<typeof loader>()} />;
}
