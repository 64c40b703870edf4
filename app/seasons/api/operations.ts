import { z } from 'zod';
import { listAdjustments } from '../../../db/seasons/adjustments';
import { listSeasonResults } from '../../../db/seasons/breakdown';
import { listSeasonEvents } from '../../../db/seasons/events';
import { findSeasonStanding, readLeaderboard } from '../../../db/seasons/leaderboard';
import { listSeasons } from '../../../db/seasons/season';
import { TOURNAMENT_STATUSES } from '../../../engine/event/kinds';
import { must } from '../../../engine/invariant';
import { noSuch } from '../../http/api/errors';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { count, id, iso, search, time } from '../../http/api/values';
import { historyOperations } from './history';
import {
  hundredths,
  movingStandingShape,
  movingStandingsJson,
  requireSeason,
  seasonJson,
  seasonShape,
} from './shapes';

const resultShape = z.object({
  name: z.string(),
  place: count,
  entries: count,
  knockouts: count,
  place_points_hundredths: hundredths.describe('With those for attending, and multiplied.'),
  knockout_points_hundredths: hundredths,
  multiplier: z.number(),
  counted: z.boolean().describe('It is among the player’s best, and so in their total.'),
});

export const seasonOperations = [
  operation({
    id: 'listSeasons',
    method: 'GET',
    path: '/seasons',
    summary: 'Seasons: the open ones, and then the archive',
    access: 'room',
    query: pageQuery,
    answer: z.object({ seasons: z.array(seasonShape), next_cursor: nextCursor }),
    async run({ context: { db }, query: { cursor = 0, limit } }) {
      const seasons = await listSeasons(db.sql);
      const end = cursor + limit;
      return {
        seasons: seasons.slice(cursor, end).map(seasonJson),
        next_cursor: cursorOf(end < seasons.length ? end : null),
      };
    },
  }),

  operation({
    id: 'getSeason',
    method: 'GET',
    path: '/seasons/{id}',
    summary: 'A season, with its terms',
    access: 'room',
    answer: seasonShape,
    run: async ({ context: { db }, params }) => seasonJson(await requireSeason(db.sql, params.id)),
  }),

  operation({
    id: 'listSeasonTournaments',
    method: 'GET',
    path: '/seasons/{id}/tournaments',
    summary: 'The tournaments that count for a season, the latest first',
    access: 'room',
    query: pageQuery.extend({
      left_out: z
        .enum(['true', 'false'])
        .default('false')
        .describe('Also those in the season’s dates that do not count, and could be made to.'),
    }),
    answer: z.object({
      tournaments: z.array(
        z.object({
          id,
          name: z.string(),
          status: z.enum(TOURNAMENT_STATUSES),
          starts_at: time.nullable(),
          entries: count,
          counts: z.boolean(),
          multiplier: z.number(),
        }),
      ),
      next_cursor: nextCursor,
    }),
    async run({ context: { db }, params, query }) {
      const season = await requireSeason(db.sql, params.id);
      const leftOut = query.left_out === 'true';
      const { rows, next } = await listSeasonEvents(db.sql, season.id, { ...query, leftOut });
      const tournaments = rows.map((event) => ({ ...event, starts_at: iso(event.startsAt) }));
      return { tournaments, next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'listSeasonStandings',
    method: 'GET',
    path: '/seasons/{id}/standings',
    summary: 'A season’s leaderboard, the best first',
    access: 'room',
    query: pageQuery.extend({ search }),
    answer: z.object({ standings: z.array(movingStandingShape), next_cursor: nextCursor }),
    async run({ context: { db }, params, query }) {
      const season = await requireSeason(db.sql, params.id);
      const { rows, next } = await readLeaderboard(db.sql, season, query);
      return {
        standings: await movingStandingsJson(db.sql, season, rows),
        next_cursor: cursorOf(next),
      };
    },
  }),

  operation({
    id: 'getSeasonStanding',
    method: 'GET',
    path: '/seasons/{id}/standings/{player_id}',
    summary: 'A player’s place in a season, with their results and adjustments',
    access: 'room',
    answer: movingStandingShape.extend({
      results: z.array(resultShape.extend({ tournament_id: id, starts_at: time })),
      imported_results: z.array(resultShape.extend({ day: z.iso.date().nullable() })),
      adjustments: z.array(
        z.object({ points_hundredths: hundredths, reason: z.string(), created_at: time }),
      ),
    }),
    async run({ context: { db }, params }) {
      const season = await requireSeason(db.sql, params.id);
      const standing = await findSeasonStanding(db.sql, season, params.player_id);
      if (!standing) throw noSuch('player');
      const results = await listSeasonResults(db.sql, season, standing.playerId);
      const adjustments = await listAdjustments(db.sql, season.id, standing.playerId);
      const all = results.map((result) => ({
        ...result,
        tournament_id: result.id,
        starts_at: iso(result.startedAt),
        place_points_hundredths: result.placePoints,
        knockout_points_hundredths: result.knockoutPoints,
      }));
      return {
        ...must((await movingStandingsJson(db.sql, season, [standing]))[0]),
        results: all.filter(({ imported }) => !imported),
        imported_results: all.filter(({ imported }) => imported),
        adjustments: adjustments.map(({ points, reason, at }) => ({
          points_hundredths: points,
          reason,
          created_at: iso(at),
        })),
      };
    },
  }),

  ...historyOperations,
];
