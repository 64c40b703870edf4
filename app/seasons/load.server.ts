import type { LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import type { Viewer } from '../../db/members/sessions';
import type { Page, PageRequest } from '../../db/paging';
import { listSeasonEvents, type SeasonEvent } from '../../db/seasons/events';
import { listImportedNights, type StoredNight } from '../../db/seasons/imports';
import {
  countPlayers,
  findSeasonStanding,
  readLeaderboard,
  type SeasonStanding,
} from '../../db/seasons/leaderboard';
import { readMovement, readRace, type Movement, type Race } from '../../db/seasons/race';
import { findSeason, type Season } from '../../db/seasons/season';
import { pageCursor, pageNumber, parseQuery, searchText } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { STANDINGS_PER_PAGE } from '../tournaments/page/event-page';

export type SeasonTab =
  | {
      name: 'leaderboard';
      standings: Page<SeasonStanding>;
      movement: Movement | null;
      search: string;
      page: number;
    }
  | { name: 'race'; race: Race }
  | { name: 'events'; events: Page<SeasonEvent>; nights: StoredNight[] };

export interface SeasonPage {
  season: Season;
  players: number;
  own: SeasonStanding | null;
  tab: SeasonTab;
}

/** From this size on, ranking the players is worth doing once for all who ask. */
const LARGE_SEASON = 500;
const SHARED_MS = 5000;
/** More lines than this cannot be told apart on a phone. */
const LEADERS_DRAWN = 8;

const querySchema = z.object({
  tab: z.enum(['leaderboard', 'race', 'events']).catch('leaderboard'),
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
    // They follow the last page of the room's own events.
    const nights = events.next === null ? await listImportedNights(db.sql, season.id) : [];
    return {
      season,
      players,
      own,
      tab: { name, events, nights: nights.filter(({ counts }) => counts) },
    };
  }

  const readBoard = (query: PageRequest & { search?: string }) =>
    sharedRead(
      JSON.stringify(['season', season.id, season.status, query]),
      players >= LARGE_SEASON ? SHARED_MS : 0,
      async () => {
        const standings = await readLeaderboard(db.sql, season, query);
        const ids = standings.rows.map(({ playerId }) => playerId);
        return { standings, movement: await readMovement(db.sql, season, ids) };
      },
    );
  if (name === 'race') {
    const { rows } = (await readBoard({ cursor: 0, limit: STANDINGS_PER_PAGE, search: '' }))
      .standings;
    const leaders = rows.slice(0, LEADERS_DRAWN);
    if (own && !leaders.some(({ playerId }) => playerId === own.playerId)) leaders.push(own);
    return { season, players, own, tab: { name, race: await readRace(db.sql, season, leaders) } };
  }

  const from = search ? cursor : (page - 1) * STANDINGS_PER_PAGE;
  const board = await readBoard({ cursor: from, limit: STANDINGS_PER_PAGE, search });
  return { season, players, own, tab: { name, ...board, search, page } };
}
