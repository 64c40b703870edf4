/** Keeps results and totals in step with the events. All of it runs under `lockSeasons`. */
import type postgres from 'postgres';
import { scoreEvent, type FinishedEvent } from '../../engine/seasons/score-event';
import type { Sql } from '../pool';
import { COUNTS, NIGHT_COUNTS } from './counting';
import { selectSeasons, type Season } from './season';

/** A season's events are read in batches of about this many entries. */
const ENTRIES_PER_BATCH = 5000;

/** For the transaction that completes the event, so that no crash can come between the two. */
export async function scoreCompletedEvent(tx: Sql, tournamentId: string): Promise<void> {
  const seasons = await selectSeasons(
    tx,
    tx`where s.closed_at is null
      and exists (select from tournaments t where t.id = ${tournamentId} and ${tx.unsafe(COUNTS)})`,
  );
  for (const season of seasons) await rescore(tx, season, tournamentId);
}

/** Works the season out afresh, or only what one event adds to it. */
export async function rescore(tx: Sql, season: Season, tournamentId?: string): Promise<void> {
  await tx`
    delete from private.season_results
    where season_id = ${season.id} ${tournamentId ? tx`and tournament_id = ${tournamentId}` : tx``}`;
  const batches = await tx<{ ids: string[] }[]>`
    select json_agg(id) as ids from (
      select t.id, sum(t.current_players) over (order by t.id) / ${ENTRIES_PER_BATCH}::integer as batch
      from private.seasons s, tournaments t
      where s.id = ${season.id} and t.status = 'completed' and ${tx.unsafe(COUNTS)}
        ${tournamentId ? tx`and t.id = ${tournamentId}` : tx``}
    ) counted group by batch`;
  for (const { ids } of batches) await writeResults(tx, season, await readEvents(tx, ids));
  if (!tournamentId) await writeResults(tx, season, await readNights(tx, season.id));

  const players = tournamentId
    ? await tx<{ userId: string }[]>`
        select user_id from tournament_registrations where tournament_id = ${tournamentId}`
    : undefined;
  await addUp(
    tx,
    season,
    players?.map(({ userId }) => userId),
  );
}

type Finished = FinishedEvent & { tournamentId?: string; nightId?: string };

function readEvents(tx: Sql, tournamentIds: string[]): Promise<Finished[]> {
  return tx<(Omit<FinishedEvent, 'field'> & { tournamentId: string })[]>`
    select t.id as tournament_id, t.points_multiplier::float8 as multiplier,
      (select coalesce(json_agg(json_build_object('playerId', e.user_id, 'place', e.finish_position,
          'bot', p.is_bot, 'disqualified', e.status = 'disqualified')), '[]')
        from tournament_entries e join profiles p on p.id = e.user_id
        where e.tournament_id = t.id and e.finish_position is not null) as entries,
      (select coalesce(json_agg(json_build_object('playerId', user_id, 'ways', ways)), '[]')
        from tournament_knockouts where tournament_id = t.id) as knockouts
    from tournaments t where t.id = any(${tournamentIds}::uuid[])`;
}

function readNights(tx: Sql, seasonId: string): Promise<Finished[]> {
  return tx<(FinishedEvent & { nightId: string })[]>`
    select n.id as night_id, n.entries as field, n.points_multiplier::float8 as multiplier,
      (select coalesce(json_agg(json_build_object('playerId', user_id, 'place', place,
          'bot', false, 'disqualified', false, 'givenPoints', given_points) order by position), '[]')
        from private.imported_entries where night_id = n.id) as entries,
      (select coalesce(json_agg(json_build_object('playerId', user_id, 'ways', 1)), '[]')
        from private.imported_entries, generate_series(1, knockouts)
        where night_id = n.id) as knockouts
    from private.seasons s, private.imported_nights n
    where s.id = ${seasonId} and ${tx.unsafe(NIGHT_COUNTS)}`;
}

async function writeResults(tx: Sql, season: Season, events: Finished[]): Promise<void> {
  const scores = events.flatMap((event) => {
    const { tournamentId, nightId, multiplier } = event;
    return scoreEvent(season, event).map((score) => ({
      ...score,
      tournamentId,
      nightId,
      multiplier,
    }));
  });
  await tx`
    insert into private.season_results (season_id, tournament_id, night_id, user_id, place,
      knockouts, place_points, knockout_points, multiplier)
    select ${season.id}, * from json_to_recordset(${JSON.stringify(scores)}::text::json) as score (
      "tournamentId" uuid, "nightId" uuid, "playerId" uuid, place integer, knockouts integer,
      "placePoints" bigint, "knockoutPoints" bigint, multiplier numeric)`;
}

/** Writes the totals of these players, or of all. */
export async function addUp(tx: Sql, season: Season, userIds?: string[]): Promise<void> {
  const theirs = () =>
    tx`season_id = ${season.id} ${userIds ? tx`and user_id = any(${userIds}::uuid[])` : tx``}`;
  await tx`delete from private.season_standings where ${theirs()}`;
  await tx`
    insert into private.season_standings
      (season_id, user_id, points, adjustment, played, wins, best_result, knockouts)
    select ${season.id}, * from ${totals(tx, season, theirs(), theirs())} totals`;
}

/** Each player's totals, from the results and the adjustments that meet these two conditions. */
export function totals(
  sql: Sql,
  season: Season,
  results: postgres.Fragment,
  adjustments: postgres.Fragment,
): postgres.Fragment {
  return sql`(
    with ordered as (
      select user_id, place, knockouts, place_points + knockout_points as points,
        row_number() over (partition by user_id order by place_points + knockout_points desc) as nth
      from private.season_results where ${results}
    ), earned as (
      select user_id, sum(points) filter (where nth <= coalesce(${season.bestOf}::integer, nth)) as points,
        count(*) as played, count(*) filter (where place = 1) as wins, max(points) as best_result,
        sum(knockouts) as knockouts
      from ordered group by user_id
    ), adjusted as (
      select user_id, sum(points) as adjustment from private.season_adjustments
      where ${adjustments} group by user_id
    )
    select user_id, coalesce(points, 0) + coalesce(adjustment, 0) as points,
      coalesce(adjustment, 0) as adjustment, coalesce(played, 0) as played, coalesce(wins, 0) as wins,
      coalesce(best_result, 0) as best_result, coalesce(knockouts, 0) as knockouts
    from earned full join adjusted using (user_id))`;
}
