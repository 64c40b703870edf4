import type { Points } from '../../engine/seasons/points';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { joinExtras } from './entry-extras';

export interface TopPlace extends PlayerRef {
  place: number;
  /** How many share the place, this entry included. */
  tied: number;
  prizeCents: Cents;
  /** Won by this entry, with its own bounty if it kept that. */
  bountiesCents: Cents;
  /** The prize is a figure, and not credits. */
  recordedOnly: boolean;
  seatWon: boolean;
  /** How many seats the whole event has paid. */
  seatsWon: number;
  /** In the oldest season that counts the event. Null in none, and until the event is paid. */
  points: Points | null;
}

/** The entries in the first three places and those that won seats, best first. */
export async function listTopPlaces(
  sql: Sql,
  tournamentId: string,
  limit: number,
): Promise<TopPlace[]> {
  const rows = await sql<
    (Omit<TopPlace, 'prizeCents' | 'bountiesCents'> & Record<'prize' | 'bounties', string>)[]
  >`
    select p.id as player_id, p.display_name as name, p.is_bot as bot, e.finish_position as place,
      e.prize, extras.bounties, e.seat_won,
      count(*) over (partition by e.finish_position) as tied,
      count(*) filter (where e.seat_won) over () as seats_won,
      (select recorded_only from tournaments where id = ${tournamentId}) as recorded_only,
      (select r.place_points + r.knockout_points
        from private.seasons s join private.season_results r on r.season_id = s.id
        where r.tournament_id = e.tournament_id and r.user_id = e.user_id
          and r.place = e.finish_position
        order by s.starts_at, s.created_at limit 1) as points
    from tournament_entries e join profiles p on p.id = e.user_id ${joinExtras(sql, 'e')}
    where e.tournament_id = ${tournamentId} and e.finish_position is not null
      and e.status <> 'disqualified' and (e.finish_position <= 3 or e.seat_won)
    order by e.finish_position, e.entry_order limit ${limit}`;
  return rows.map(({ prize, bounties, ...row }) => ({
    ...row,
    prizeCents: toCents(prize),
    bountiesCents: toCents(bounties),
  }));
}
