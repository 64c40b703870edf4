import type { Points } from '../../engine/seasons/points';
import type { Sql } from '../pool';

export interface EventPoints {
  playerId: string;
  /** Of the entry that scored, since a player may have had several. */
  place: number;
  points: Points;
}

/** What these players scored in one event, for one season. */
export async function listEventPoints(
  sql: Sql,
  { seasonId, tournamentId }: { seasonId: string; tournamentId: string },
  playerIds: string[],
): Promise<EventPoints[]> {
  const rows = await sql<EventPoints[]>`
    select user_id as player_id, place, place_points + knockout_points as points
    from private.season_results
    where season_id = ${seasonId} and tournament_id = ${tournamentId}
      and user_id = any(${playerIds}::uuid[])`;
  return [...rows];
}
