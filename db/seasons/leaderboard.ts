import type postgres from 'postgres';
import type { Points } from '../../engine/seasons/points';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing, isId } from '../text';
import { selectSeasons, type Season } from './season';

export interface SeasonStanding {
  playerId: string;
  name: string;
  /** They have no account. */
  guest: boolean;
  /** Players who are level on everything share the best of their places. */
  place: number;
  tied: boolean;
  /** Counted from 1 down the list, with no ties. */
  row: number;
  points: Points;
  /** The part of `points` that admins gave or took. */
  adjustment: Points;
  played: number;
  wins: number;
  bestResult: Points;
  knockouts: number;
  /** The place wins a ticket to the final, or would if the season closed now. */
  qualified: boolean;
}

const SEASONS_ON_A_PROFILE = 12;

/** A member who closes their account leaves an open season, and keeps their place in a closed one. */
export function ranked(sql: Sql, { id, ticketPlaces }: Season): postgres.Fragment {
  return sql`(
    select g.user_id as player_id, p.display_name as name, p.status = 'guest' as guest, g.points,
      g.adjustment, g.played, g.wins, g.best_result, g.knockouts,
      coalesce(g.place, rank() over merit) as place,
      count(*) over (merit range current row) > 1 as tied,
      row_number() over (order by g.points desc, g.wins desc, g.best_result desc, g.user_id) as row,
      coalesce(g.qualified, g.points > 0 and rank() over merit <= ${ticketPlaces}) as qualified
    from private.season_standings g join profiles p on p.id = g.user_id
    where g.season_id = ${id} and (g.place is not null or p.status <> 'deleted')
    window merit as (order by g.points desc, g.wins desc, g.best_result desc))`;
}

/** The cursor is the `row` after which the page starts. */
export async function readLeaderboard(
  sql: Sql,
  season: Season,
  query: PageRequest & { search?: string } = {},
): Promise<Page<SeasonStanding>> {
  const { cursor, limit } = pageBounds(query);
  const rows = await sql<SeasonStanding[]>`
    select * from ${ranked(sql, season)} r
    where r.row > ${cursor ?? 0}::bigint
      ${query.search ? sql`and name ilike ${containing(query.search)}` : sql``}
    order by r.row limit ${limit + 1}`;
  return toPage(rows, limit, (last) => last.row);
}

export async function readWholeLeaderboard(sql: Sql, season: Season): Promise<SeasonStanding[]> {
  return [...(await sql<SeasonStanding[]>`select * from ${ranked(sql, season)} r order by r.row`)];
}

export async function findSeasonStanding(
  sql: Sql,
  season: Season,
  playerId: string,
): Promise<SeasonStanding | null> {
  if (!isId(playerId)) return null;
  const [standing] = await sql<SeasonStanding[]>`
    select * from ${ranked(sql, season)} r where player_id = ${playerId}`;
  return standing ?? null;
}

export async function countPlayers(sql: Sql, seasonId: string): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from private.season_standings g join profiles p on p.id = g.user_id
    where g.season_id = ${seasonId} and (g.place is not null or p.status <> 'deleted')`;
  return row?.count ?? 0;
}

export interface SeasonPlace {
  season: Season;
  standing: SeasonStanding;
}

/** Where a player stands in the latest seasons that they have played in. */
export async function listSeasonPlaces(sql: Sql, playerId: string): Promise<SeasonPlace[]> {
  const seasons = await selectSeasons(
    sql,
    sql`where s.id in (select season_id from private.season_standings where user_id = ${playerId})
      order by s.starts_at desc, s.created_at desc limit ${SEASONS_ON_A_PROFILE}`,
  );
  const places: SeasonPlace[] = [];
  for (const season of seasons) {
    const standing = await findSeasonStanding(sql, season, playerId);
    if (standing) places.push({ season, standing });
  }
  return places;
}
