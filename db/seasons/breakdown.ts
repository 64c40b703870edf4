import type { Points } from '../../engine/seasons/points';
import type { Sql } from '../pool';
import { WITH_ITS_EVENT, WITH_SCORED_EVENTS } from './counting';
import type { Season } from './season';

/** An event of the room's own, or an imported night, that has given points. */
export interface ScoredEvent {
  id: string;
  imported: boolean;
  /** Empty for a night that is known only by its date. */
  name: string;
  /** On the season's clocks. Null for a night that is known only by its name. */
  day: string | null;
  entries: number;
  /** Milliseconds since 1970. */
  startedAt: number;
}

export interface SeasonResult extends ScoredEvent {
  /** Null for an imported night. */
  tournamentId: string | null;
  place: number;
  knockouts: number;
  /** With those for attending. Both kinds of points have been multiplied. */
  placePoints: Points;
  knockoutPoints: Points;
  multiplier: number;
  /** It is among the player's best, and so in their total. */
  counted: boolean;
}

/** Oldest first. */
export async function listScoredEvents(sql: Sql, seasonId: string): Promise<ScoredEvent[]> {
  const rows = await sql<(Omit<ScoredEvent, 'startedAt'> & { startedAt: Date })[]>`
    select e.id, e.imported, e.name, e.day, e.entries, e.at as started_at
    from private.seasons s ${sql.unsafe(WITH_SCORED_EVENTS)}
    where s.id = ${seasonId} order by e.at, e.position, e.id`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}

/** Newest first. Of two equal results, the earlier one counts. */
export async function listSeasonResults(
  sql: Sql,
  season: Season,
  playerId: string,
): Promise<SeasonResult[]> {
  const rows = await sql<(Omit<SeasonResult, 'startedAt'> & { startedAt: Date })[]>`
    select e.id, e.imported, e.name, e.day, e.entries, e.at as started_at, r.tournament_id, r.place,
      r.knockouts, r.place_points, r.knockout_points, r.multiplier::float8 as multiplier,
      coalesce(${season.bestOf}::integer >= row_number() over (
        order by r.place_points + r.knockout_points desc, e.at, e.position, e.id), true) as counted
    from private.seasons s join private.season_results r on r.season_id = s.id
    ${sql.unsafe(WITH_ITS_EVENT)}
    where s.id = ${season.id} and r.user_id = ${playerId}
    order by e.at desc, e.position desc, e.id desc`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() }));
}
