import type { Points } from '../../engine/seasons/points';
import type { Sql } from '../pool';
import { selectSeasons, type Season } from './season';

export interface Finisher {
  playerId: string;
  name: string;
  place: number;
  points: Points;
  played: number;
  wins: number;
}

export interface Honours {
  season: Season;
  /** The first three places, best first. Players who tie for first are all champions. */
  podium: Finisher[];
}

/** The closed seasons in which somebody won points, from the one that ended last. */
export async function listHonours(sql: Sql): Promise<Honours[]> {
  const seasons = await selectSeasons(
    sql,
    sql`where s.closed_at is not null order by least(s.ends_at, s.closed_at) desc, s.id`,
  );
  const finishers = await sql<(Finisher & { seasonId: string })[]>`
    select g.season_id, g.user_id as player_id, p.display_name as name, g.place, g.points, g.played, g.wins
    from private.season_standings g join profiles p on p.id = g.user_id
    where g.place <= 3 and g.points > 0 order by g.place, p.name_key`;
  return seasons.flatMap((season) => {
    const podium = finishers.filter(({ seasonId }) => seasonId === season.id);
    return podium.length > 0 ? { season, podium } : [];
  });
}
