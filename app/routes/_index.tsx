import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { readWinners } from '../../db/lobby/highlights';
import { listTournaments } from '../../db/tournaments/lobby';
import { requireViewer } from '../http/access/guards.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { COST_FILTERS, STATUS_FILTERS, TYPE_FILTERS } from '../lobby/filters';
import { loadHome } from '../lobby/home/load-home.server';
import { loadLastResult } from '../lobby/last-result.server';
import { TournamentLobby, type LobbyPage } from '../lobby/TournamentLobby';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';

const PAGE_SIZE = 30;

const querySchema = z.object({
  type: z.string().default(''),
  status: z.string().default(''),
  'buy-in': z.string().default(''),
  q: searchText,
  cursor: pageCursor,
});

export const meta = titled('Lobby');

export async function loader(args: LoaderFunctionArgs): Promise<LobbyPage> {
  const viewer = await requireViewer(args);
  const query = parseQuery(args.request, querySchema);
  const { sql } = args.context.db;
  const listings = await listTournaments(sql, {
    ...TYPE_FILTERS[query.type]?.query,
    ...STATUS_FILTERS[query.status]?.query,
    ...COST_FILTERS[query['buy-in']]?.query,
    viewerId: viewer?.id,
    search: query.q,
    cursor: query.cursor,
    limit: PAGE_SIZE,
  });
  const lastResult = viewer && (await loadLastResult(sql, viewer.id));
  const atHome = !Object.values(query).some(Boolean);
  const home = atHome ? await loadHome(args.context, viewer?.id ?? null, listings.rows) : null;
  const played = listings.rows.filter(({ status }) => status === 'completed').map(({ id }) => id);
  const winners = played.length > 0 ? await readWinners(sql, played) : {};
  return { ...listings, winners, lastResult, home };
}

export default function Lobby(): ReactElement {
  return <TournamentLobby {...useLiveData<typeof loader>()} />;
}
