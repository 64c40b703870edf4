import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import type { Viewer } from '../../db/members/sessions';
import type { Page } from '../../db/paging';
import { listSeasonEvents, type SeasonEvent } from '../../db/seasons/events';
import {
  countPlayers,
  findSeasonStanding,
  readLeaderboard,
  type SeasonStanding,
} from '../../db/seasons/leaderboard';
import { findSeason, type Season } from '../../db/seasons/season';
import { pageCursor, pageNumber, parseQuery, searchText } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { STANDINGS_PER_PAGE } from '../tournaments/page/event-page';

export type SeasonTab =
  | { name: 'leaderboard'; standings: Page<SeasonStanding>; search: string; page: number }
  | { name: 'events'; events: Page<SeasonEvent> };

export interface SeasonPage {
  season: Season;
  players: number;
  own: SeasonStanding | null;
  tab: SeasonTab;
}

/** From this size on, ranking the players is worth doing once for all who ask. */
const LARGE_SEASON = 500;
const SHARED_MS = 5000;

const querySchema = z.object({
  tab: z.enum(['leaderboard', 'events']).catch('leaderboard'),
  q: searchText,
  page: pageNumber,
  cursor: pageCursor,
});

export async function requireSeason({ context, params }: LoaderFunctionArgs): Promise<Season> {
  const season = await findSeason(context.db.sql, params.id ?? '');
  if (!season) throw notFound('season');
  return season;
}

export async function loadSeasonPage(
  args: LoaderFunctionArgs,
  viewer: Viewer | null,
): Promise<SeasonPage> {
  const { db, sharedRead } = args.context;
  const season = await requireSeason(args);
  const { tab: name, q: search, page, cursor } = parseQuery(args.request, querySchema);
  const [players, own] = await Promise.all([
    countPlayers(db.sql, season.id),
    viewer && findSeasonStanding(db.sql, season, viewer.id),
  ]);
  if (name === 'events') {
    const events = await listSeasonEvents(db.sql, season.id, { cursor });
    return { season, players, own, tab: { name, events } };
  }

  const from = search ? cursor : (page - 1) * STANDINGS_PER_PAGE;
  const standings = await sharedRead(
    JSON.stringify(['season', season.id, season.status, from, search]),
    players >= LARGE_SEASON ? SHARED_MS : 0,
    () => readLeaderboard(db.sql, season, { search, cursor: from, limit: STANDINGS_PER_PAGE }),
  );
  return { season, players, own, tab: { name, standings, search, page } };
}
