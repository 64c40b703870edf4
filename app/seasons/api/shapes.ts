import { z } from 'zod';
import type { Sql } from '../../../db/pool';
import type { SeasonStanding } from '../../../db/seasons/leaderboard';
import { readMovement } from '../../../db/seasons/race';
import { findSeason, type Season } from '../../../db/seasons/season';
import { TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { noSuch } from '../../http/api/errors';
import { count, id, iso, time } from '../../http/api/values';

export const hundredths = z.int().describe('Whole hundredths of a point.');

export const pointsColumnShape = z.object({
  from_entries: count.describe('The first column also serves any smaller field.'),
  points_hundredths: z.array(hundredths).describe('First place first.'),
  rest_points_hundredths: hundredths.describe('For each place below those.'),
});

export const seasonShape = z.object({
  id,
  name: z.string(),
  status: z
    .enum(['coming', 'running', 'ended', 'closed'])
    .describe('An `ended` season is past its last day. Only a `closed` one is final.'),
  first_day: z.iso.date(),
  last_day: z.iso.date(),
  time_zone: z.string(),
  event_types: z.array(z.enum(TOURNAMENT_TYPES)),
  min_entries: count,
  formula: z.enum(['square_root', 'linear', 'table']),
  points_table: z
    .array(pointsColumnShape)
    .describe('For the formula `table`. Smallest fields first.'),
  attendance_points_hundredths: hundredths,
  best_of: count.nullable().describe('Null counts all of a player’s results.'),
  knockout_points_hundredths: hundredths,
  ticket_places: count,
  final_id: id.nullable(),
  closed_at: time.nullable(),
});

export async function requireSeason(sql: Sql, seasonId: string): Promise<Season> {
  const season = await findSeason(sql, seasonId);
  if (!season) throw noSuch('season');
  return season;
}

export function seasonJson(season: Season): z.input<typeof seasonShape> {
  return {
    id: season.id,
    name: season.name,
    status: season.status,
    first_day: season.firstDay,
    last_day: season.lastDay,
    time_zone: season.timeZone,
    event_types: season.eventTypes,
    min_entries: season.minEntries,
    formula: season.formula === 'square-root' ? 'square_root' : season.formula,
    points_table: season.pointsTable.map((column) => ({
      from_entries: column.fromEntries,
      points_hundredths: column.points,
      rest_points_hundredths: column.restPoints,
    })),
    attendance_points_hundredths: season.attendancePoints,
    best_of: season.bestOf,
    knockout_points_hundredths: season.knockoutPoints,
    ticket_places: season.ticketPlaces,
    final_id: season.finalId,
    closed_at: iso(season.closedAt),
  };
}

export const seasonStandingShape = z.object({
  place: count.describe('Players who tie share the best of their places.'),
  player_id: id,
  name: z.string(),
  points_hundredths: hundredths,
  adjustment_hundredths: hundredths,
  best_result_hundredths: hundredths,
  played: count,
  wins: count,
  knockouts: count,
  qualified: z.boolean().describe('It won a ticket, or would if the season closed now.'),
});

export function seasonStandingJson(row: SeasonStanding): z.input<typeof seasonStandingShape> {
  const { place, name, played, wins, knockouts, qualified } = row;
  return {
    ...{ place, name, played, wins, knockouts, qualified },
    player_id: row.playerId,
    points_hundredths: row.points,
    adjustment_hundredths: row.adjustment,
    best_result_hundredths: row.bestResult,
  };
}

export const movingStandingShape = seasonStandingShape.extend({
  previous_place: count
    .nullable()
    .describe('Before the last event that gave points. Null for somebody who had no result then.'),
});

export async function movingStandingsJson(
  sql: Sql,
  season: Season,
  rows: SeasonStanding[],
): Promise<z.input<typeof movingStandingShape>[]> {
  const movement = await readMovement(
    sql,
    season,
    rows.map(({ playerId }) => playerId),
  );
  return rows.map((row) => ({
    ...seasonStandingJson(row),
    previous_place: movement?.places[row.playerId] ?? null,
  }));
}
