import type postgres from 'postgres';
import type { PlayerRef } from '../../engine/tournament/feed';
import type { Cents, Chips, Seat } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';
import type { EntryStatus } from './listing';

/** One entry. A player who re-entered has several. */
export interface Standing extends PlayerRef {
  entryId: string;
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
  const chosen = sql`where row > ${cursor ?? 0} ${named} order by row limit ${limit + 1}`;
  return toPage(await selectStandings(sql, tournamentId, chosen), limit, (last) => last.row);
}

/** Every entry at once, for an export. */
export function readAllStandings(sql: Sql, tournamentId: string): Promise<Standing[]> {
  return selectStandings(sql, tournamentId, sql``);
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
  return selectStandings(sql, tournamentId, sql`where user_id = ${userId}`);
}

async function selectStandings(
  sql: Sql,
  tournamentId: string,
  chosen: postgres.Fragment,
): Promise<Standing[]> {
  const rows = await sql<(Omit<Standing, 'prizeCents'> & { prize: string })[]>`
    with placed as (
      select e.id, e.user_id, e.entry_order, e.status, e.table_number, e.seat_number, e.prize,
        e.seat_won, e.last_hand, e.finish_position is not null as final,
        e.status in ('out', 'disqualified') as gone,
        case e.status when 'waiting' then t.starting_stack else e.stack end as stack,
        case t.status when 'cancelled' then e.finish_position
          else coalesce(e.finish_position, count(*) over () - e.out_order + 1) end as place
      from tournament_entries e join tournaments t on t.id = e.tournament_id
      where e.tournament_id = ${tournamentId} and e.status not in ('withdrawn', 'removed')
    ), ranked as (
      select *,
        rank() over (order by place nulls first, gone, stack desc) as chip_rank,
        row_number() over (order by place nulls first, gone, stack desc, entry_order) as row
      from placed
    )
    select s.id as entry_id, p.id as player_id, p.display_name as name, p.is_bot as bot, s.status,
      s.row, coalesce(s.place, s.chip_rank) as rank, s.place, s.final, s.stack,
      s.table_number as table, s.seat_number as seat, s.prize, s.seat_won, s.last_hand
    from (select * from ranked ${chosen}) s join profiles p on p.id = s.user_id
    order by s.row`;
  return rows.map(({ prize, ...row }) => ({ ...row, prizeCents: toCents(prize) }));
}
