/** How the standings came about. An adjustment goes with the last event that started before it. */
import type { Points } from '../../engine/seasons/points';
import { stepsAmong, totalsAfter, type Gain } from '../../engine/seasons/race';
import type { Sql } from '../pool';
import { listScoredEvents, type ScoredEvent } from './breakdown';
import type { SeasonStanding } from './leaderboard';
import { totals } from './score';
import type { Season } from './season';

export interface Race {
  /** Oldest first. Of a long season, an even choice. */
  events: ScoredEvent[];
  /** `totals` has the player's points after each of the events. */
  lines: { playerId: string; name: string; totals: Points[] }[];
}

export interface Movement {
  /** The last event that gave points. */
  since: ScoredEvent;
  /** The places before it, by player. Somebody who had none is missing. */
  places: Partial<Record<string, number>>;
}

export async function readRace(sql: Sql, season: Season, players: SeasonStanding[]): Promise<Race> {
  const events = await listScoredEvents(sql, season.id);
  const ids = players.map(({ playerId }) => playerId);
  const rows = await sql<
    { playerId: string; eventId: string | null; at: Date | null; points: Points }[]
  >`
    select user_id as player_id, event_id, null::timestamptz as at, place_points + knockout_points as points
    from private.season_results where season_id = ${season.id} and user_id = any(${ids}::uuid[])
    union all
    select user_id, null, created_at, points
    from private.season_adjustments where season_id = ${season.id} and user_id = any(${ids}::uuid[])`;

  const indexes = new Map<string | null, number>(events.map(({ id }, index) => [id, index]));
  const gainOf = ({ eventId, at, points }: (typeof rows)[number]): Gain => ({
    points,
    adjustment: at !== null,
    event: at
      ? events.findLastIndex(({ startedAt }) => startedAt <= at.getTime())
      : (indexes.get(eventId) ?? Infinity),
  });
  const steps = stepsAmong(events.length);
  return {
    events: steps.flatMap((step) => events[step] ?? []),
    lines: players.map(({ playerId, name }) => {
      const gains = rows.filter((row) => row.playerId === playerId).map(gainOf);
      return { playerId, name, totals: totalsAfter(steps, gains, season.bestOf) };
    }),
  };
}

/** Null until two events have given points. Only those whose totals have changed are added up. */
export async function readMovement(
  sql: Sql,
  season: Season,
  playerIds: string[],
): Promise<Movement | null> {
  const events = await listScoredEvents(sql, season.id);
  const since = events.at(-1);
  if (!since || events.length < 2) return null;
  const at = new Date(since.startedAt);
  const theirs = () => sql`season_id = ${season.id} and user_id in (select user_id from changed)`;
  const results = sql`${theirs()} and event_id <> ${since.id}`;
  const adjustments = sql`${theirs()} and created_at < ${at}`;
  const rows = await sql<{ playerId: string; place: number }[]>`
    with changed as (
      select user_id from private.season_results
      where season_id = ${season.id} and (tournament_id = ${since.id} or night_id = ${since.id})
      union
      select user_id from private.season_adjustments where season_id = ${season.id} and created_at >= ${at}
    ), earlier as (
      select user_id, points, wins, best_result from ${totals(sql, season, results, adjustments)} totals
      union all
      select user_id, points, wins, best_result from private.season_standings
      where season_id = ${season.id} and user_id not in (select user_id from changed)
    )
    select * from (
      select e.user_id as player_id, rank() over (order by e.points desc, e.wins desc, e.best_result desc) as place
      from earlier e join profiles p on p.id = e.user_id
      join private.season_standings g on g.season_id = ${season.id} and g.user_id = e.user_id
      where g.place is not null or p.status <> 'deleted'
    ) placed where player_id = any(${playerIds}::uuid[])`;
  return { since, places: Object.fromEntries(rows.map((row) => [row.playerId, row.place])) };
}
