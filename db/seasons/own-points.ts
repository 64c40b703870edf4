import type { Points } from '../../engine/seasons/points';
import { scoreEvent, type FinishedEvent } from '../../engine/seasons/score-event';
import type { Whose } from '../hands/read';
import type { Sql } from '../pool';
import { COUNTS } from './counting';
import { selectSeasons } from './season';

export interface OwnPoints {
  seasonId: string;
  seasonName: string;
  points: Points;
}

/**
 * What a player who went out in `place` has from an event, in each season that counts it. Results
 * are stored only when the event is complete, so until then they are worked out as they will be.
 */
export async function listOwnPoints(sql: Sql, whose: Whose, place: number): Promise<OwnPoints[]> {
  const { tournamentId, playerId } = whose;
  const stored = await sql<OwnPoints[]>`
    select s.id as season_id, s.name as season_name, r.place_points + r.knockout_points as points
    from private.seasons s join private.season_results r on r.season_id = s.id
    where r.tournament_id = ${tournamentId} and r.user_id = ${playerId}
    order by s.starts_at, s.created_at`;
  if (stored.length > 0) return [...stored];

  const seasons = await selectSeasons(
    sql,
    sql`where s.closed_at is null and exists (
      select from tournaments t
      where t.id = ${tournamentId} and t.status <> 'completed' and ${sql.unsafe(COUNTS)})`,
  );
  const event = seasons.length > 0 && (await readOwnPart(sql, whose, place));
  if (!event) return [];
  return seasons.flatMap((season) =>
    scoreEvent(season, event)
      .filter((score) => score.playerId === playerId)
      .map(({ placePoints, knockoutPoints }) => ({
        seasonId: season.id,
        seasonName: season.name,
        points: placePoints + knockoutPoints,
      })),
  );
}

/** The player's place, those who share it, and the player's knockouts. */
async function readOwnPart(
  sql: Sql,
  { tournamentId, playerId }: Whose,
  place: number,
): Promise<FinishedEvent | undefined> {
  const [event] = await sql<Required<FinishedEvent>[]>`
    select t.current_players as field, t.points_multiplier::float8 as multiplier,
      (select coalesce(json_agg(json_build_object('playerId', e.user_id, 'place', e.finish_position,
          'bot', false, 'disqualified', false)), '[]')
        from tournament_entries e
        where e.tournament_id = t.id and e.finish_position = ${place} and e.user_id <> ${playerId})
        as entries,
      (select coalesce(json_agg(json_build_object('playerId', user_id, 'ways', ways)), '[]')
        from tournament_knockouts where tournament_id = t.id and user_id = ${playerId}) as knockouts
    from tournaments t where t.id = ${tournamentId}`;
  const own = { playerId, place, bot: false, disqualified: false };
  return event && { ...event, entries: [own, ...event.entries] };
}
