import { must } from '../../engine/invariant';
import type { Rivalry } from '../../engine/stats/count-batch';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

export type Rival = Omit<Rivalry, 'userId'> & { name: string };

/** The members met most often first. */
export async function listRivals(
  sql: Sql,
  userId: string,
  request: PageRequest = {},
): Promise<Page<Rival>> {
  const { cursor, limit } = pageBounds(request);
  const offset = cursor ?? 0;
  const rows = await sql<Rival[]>`
    select opponent_id, hands, pots, chips_won, big_blinds_won,
      (select display_name from profiles where id = r.opponent_id) as name
    from (select * from private.rivalries where user_id = ${userId}
      order by hands desc, opponent_id limit ${limit + 1} offset ${offset}) r
    order by hands desc, opponent_id`;
  return toPage([...rows], limit, () => offset + limit);
}

export interface HeadToHead extends Omit<Rivalry, 'userId' | 'opponentId'> {
  /** Those in which both have a final place, and that were not cancelled. */
  events: number;
  finishedAhead: number;
  finishedBehind: number;
  knockouts: number;
  knockedOut: number;
}

export async function readHeadToHead(
  sql: Sql,
  userId: string,
  opponentId: string,
): Promise<HeadToHead> {
  const [row] = await sql<HeadToHead[]>`
    select coalesce(r.hands, 0) as hands, coalesce(r.pots, 0) as pots,
      coalesce(r.chips_won, 0) as chips_won, coalesce(r.big_blinds_won, 0) as big_blinds_won,
      places.events, places.finished_ahead, places.finished_behind,
      (select count(*) from tournament_knockouts
        where user_id = ${userId} and victim_id = ${opponentId}) as knockouts,
      (select count(*) from tournament_knockouts
        where user_id = ${opponentId} and victim_id = ${userId}) as knocked_out
    from (
      select count(*) as events, count(*) filter (where mine.finish_position < theirs.place) as finished_ahead,
        count(*) filter (where mine.finish_position > theirs.place) as finished_behind
      from tournament_registrations mine cross join lateral (
        select finish_position as place from tournament_registrations
        where tournament_id = mine.tournament_id and user_id = ${opponentId}
          and finish_position is not null limit 1) theirs
      where mine.user_id = ${userId} and mine.finish_position is not null
        and (select status from tournaments where id = mine.tournament_id) <> 'cancelled'
    ) places
    left join private.rivalries r on r.user_id = ${userId} and r.opponent_id = ${opponentId}`;
  return must(row);
}
