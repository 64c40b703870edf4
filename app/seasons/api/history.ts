import { z } from 'zod';
import { toPage } from '../../../db/paging';
import { listHonours } from '../../../db/seasons/champions';
import { readLeaderboard } from '../../../db/seasons/leaderboard';
import { readRace } from '../../../db/seasons/race';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { count, id } from '../../http/api/values';
import { hundredths, requireSeason, seasonJson, seasonShape } from './shapes';

export const historyOperations = [
  operation({
    id: 'getSeasonRace',
    method: 'GET',
    path: '/seasons/{id}/race',
    summary: 'Each player’s total after each event, the leader first',
    access: 'room',
    query: pageQuery,
    answer: z.object({
      events: z
        .array(
          z.object({
            tournament_id: id.nullable(),
            name: z.string(),
            day: z.iso.date().nullable(),
          }),
        )
        .describe(
          'Oldest first, and of a long season an even choice of 60. An imported one has no id.',
        ),
      players: z.array(
        z.object({ player_id: id, name: z.string(), totals_hundredths: z.array(hundredths) }),
      ),
      next_cursor: nextCursor,
    }),
    async run({ context: { db }, params, query }) {
      const season = await requireSeason(db.sql, params.id);
      const { rows, next } = await readLeaderboard(db.sql, season, query);
      const { events, lines } = await readRace(db.sql, season, rows);
      return {
        events: events.map((event) => ({
          ...event,
          tournament_id: event.imported ? null : event.id,
        })),
        players: lines.map(({ playerId, name, totals }) => ({
          player_id: playerId,
          name,
          totals_hundredths: totals,
        })),
        next_cursor: cursorOf(next),
      };
    },
  }),

  operation({
    id: 'listChampions',
    method: 'GET',
    path: '/champions',
    summary: 'The first three places of each closed season, the latest first',
    access: 'room',
    query: pageQuery,
    answer: z.object({
      seasons: z.array(
        seasonShape.extend({
          podium: z.array(
            z.object({
              place: count,
              player_id: id,
              name: z.string(),
              points_hundredths: hundredths,
            }),
          ),
        }),
      ),
      next_cursor: nextCursor,
    }),
    async run({ context: { db }, query: { cursor = 0, limit } }) {
      const { rows, next } = toPage(
        (await listHonours(db.sql)).slice(cursor),
        limit,
        () => cursor + limit,
      );
      const seasons = rows.map(({ season, podium }) => ({
        ...seasonJson(season),
        podium: podium.map((one) => ({
          ...one,
          player_id: one.playerId,
          points_hundredths: one.points,
        })),
      }));
      return { seasons, next_cursor: cursorOf(next) };
    },
  }),
];
