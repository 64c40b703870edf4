import type { Points } from '../../engine/seasons/points';
import type { Sql } from '../pool';
import { STARTS } from './counting';
import type { Season } from './season';

export interface SeasonResult {
  tournamentId: string;
  name: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  place: number;
  entries: number;
  knockouts: number;
  placePoints: Points;
  knockoutPoints: Points;
  /** It is among the player's best, and so in their total. */
  counted: boolean;
}

/** Newest first. Of two equal results, the earlier one counts. */
export async function listSeasonResults(
  sql: Sql,
  season: Season,
  playerId: string,
): Promise<SeasonResult[]> {
  const starts = () => sql.unsafe(STARTS);
  const rows = await sql<(Omit<SeasonResult, 'startedAt'> & { startedAt: Date })[]>`
    select r.tournament_id, t.name, ${starts()} as started_at, r.place, t.current_players as entries,
      r.knockouts, r.place_points, r.knockout_points,
      coalesce(${season.bestOf}::integer >= row_number() over (
        order by r.place_points + r.knockout_points desc, ${starts()}, t.id), true) as counted
    from private.season_results r join tournaments t on t.id = r.tournament_id
    where r.season_id = ${season.id} and r.user_id = ${playerId}
    order by 3 desc, t.id`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}
