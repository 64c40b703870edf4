import type postgres from 'postgres';
import type { PlayerRef } from '../../engine/tournament/feed';
import type { Cents, Chips, Seat } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';
import { joinStakes, withStakes, type EntryStakes, type StakesRow } from './entry-stakes';
import type { EntryStatus } from './listing';

/** One entry. A player who re-entered has several. */
export interface Standing extends PlayerRef, EntryStakes {
  entryId: string;
  byToken: boolean;
  status: Exclude<EntryStatus, 'removed'>;
  /** Its line in the whole list, from 1. */
  row: number;
  /** The place, or for those still in, the rank by chips. Ties share the best. */
  rank: number;
  /** Null while still in. */
  place: number | null;
  /** The place and prize will not change. */
  final: boolean;
  /** As of the last finished hand. */
  stack: Chips;
  table: number | null;
  seat: Seat | null;
  prizeCents: Cents;
  seatWon: boolean;
  lastHand: number | null;
}

/** Those still in by chips, then those who are out by place. */
export async function readStandings(
  sql: Sql,
  tournamentId: string,
  query: PageRequest & { search?: string } = {},
): Promise<Page<Standing>> {
  const { cursor, limit } = pageBounds(query);
  const named = query.search
    ? sql`and user_id in (select id from profiles where display_name ilike ${containing(query.search)})`
    : sql``;
  const chosen = sql`${rankedBySorting(sql)} where row > ${cursor ?? 0} ${named} order by row limit ${limit + 1}`;
  return toPage(await selectStandings(sql, tournamentId, chosen), limit, (last) => last.row);
}

/** Every entry at once, for an export. */
export function readAllStandings(sql: Sql, tournamentId: string): Promise<Standing[]> {
  return selectStandings(sql, tournamentId, rankedBySorting(sql));
}

/** One player's entries with their ranks, best first, which puts one that is still in at the top. */
export async function readEntriesOf(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<Standing[]> {
  const registered = await sql`
    select from tournament_registrations where tournament_id = ${tournamentId} and user_id = ${userId}`;
  if (registered.length === 0) return [];
  // Each player asks this for themselves, and counting those ahead is cheaper than sorting them.
  return selectStandings(
    sql,
    tournamentId,
    sql`
      select own.*, ahead.* from placed own, lateral (
        select count(*) + 1 as row, count(*) filter (
          where (coalesce(place, 0), gone, own.stack) < (coalesce(own.place, 0), own.gone, stack)
        ) + 1 as chip_rank
        from placed
        where (coalesce(place, 0), gone, own.stack, entry_order)
          < (coalesce(own.place, 0), own.gone, stack, own.entry_order)
      ) ahead
      where own.user_id = ${userId}`,
  );
}

function rankedBySorting(sql: Sql): postgres.Fragment {
  return sql`
    select * from (
      select *,
        rank() over (order by place nulls first, gone, stack desc) as chip_rank,
        row_number() over (order by place nulls first, gone, stack desc, entry_order) as row
      from placed
    ) ranked`;
}

/** `chosen` selects from `placed`, and adds each entry's `row` and `chip_rank`. */
async function selectStandings(
  sql: Sql,
  tournamentId: string,
  chosen: postgres.Fragment,
): Promise<Standing[]> {
  const rows = await sql<(Omit<Standing, 'prizeCents' | keyof EntryStakes> & StakesRow & { prize: string })[]>`
    with counted as not materialized (
      select * from tournament_entries
      where tournament_id = ${tournamentId} and status not in ('withdrawn', 'removed')
    ), placed as not materialized (
      select e.id, e.tournament_id, e.user_id, e.entry_order, e.status, e.table_number, e.seat_number,
        e.prize, e.seat_won, e.last_hand, e.by_token, e.finish_position is not null as final,
        e.status in ('out', 'disqualified') as gone,
        case e.status when 'waiting' then t.starting_stack else e.stack end as stack,
        case t.status when 'cancelled' then e.finish_position
          else coalesce(e.finish_position, (select count(*) from counted) - e.out_order + 1) end as place
      from counted e join tournaments t on t.id = e.tournament_id
    )
    select s.id as entry_id, p.id as player_id, p.display_name as name, p.is_bot as bot, s.status,
      s.row, coalesce(s.place, s.chip_rank) as rank, s.place, s.final, s.stack,
      s.table_number as table, s.seat_number as seat, s.prize, s.seat_won, s.last_hand, s.by_token,
      stakes.*
    from (${chosen}) s join profiles p on p.id = s.user_id ${joinStakes(sql, 's')}
    order by s.row`;
  return rows.map(({ prize, ...row }) => ({ ...withStakes(row), prizeCents: toCents(prize) }));
}
