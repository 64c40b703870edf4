import type postgres from 'postgres';
import { must } from '../../engine/invariant';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Cents, Chips, Seat } from '../../engine/units';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';
import { joinExtras, withExtras, type EntryExtras, type ExtrasRow } from './entry-extras';
import { IS_AHEAD } from './flights';
import type { EntryStatus } from './listing';

/** One entry. A player who re-entered has several. */
export interface Standing extends PlayerRef, EntryExtras {
  entryId: string;
  byToken: boolean;
  /** It was played by a guest, whose results may since have gone to this player. */
  asGuest: boolean;
  flight: number | null;
  status: Exclude<EntryStatus, 'removed'>;
  /** Its line in the whole list, from 1. */
  row: number;
  /** The place, or for those still in, the rank by chips. Ties share the best. */
  rank: number;
  /** Null while still in. */
  place: number | null;
  /** The place is that of all who went out in the same round. */
  roundPlace: boolean;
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

/** The order of a whole field at one moment, which serves any number of players' own look-ups. */
export interface Ranking {
  entryIds: string[];
  chipRanks: number[];
}

export async function readRanking(sql: Sql, tournamentId: string): Promise<Ranking> {
  const [ranking] = await sql<Ranking[]>`
    with ${placed(sql, tournamentId)}
    select coalesce(json_agg(id order by row), '[]') as entry_ids,
      coalesce(json_agg(chip_rank order by row), '[]') as chip_ranks
    from (${rankedBySorting(sql)}) field`;
  return must(ranking);
}

/**
 * One player's entries with their ranks, best first, which puts one that is still in at the top.
 * A recent `ranking` saves sorting the field, unless they have entered since.
 */
export async function readEntriesOf(
  sql: Sql,
  tournamentId: string,
  userId: string,
  ranking: Ranking = { entryIds: [], chipRanks: [] },
): Promise<Standing[]> {
  const entries = await sql<{ id: string }[]>`
    select id from tournament_entries
    where tournament_id = ${tournamentId} and user_id = ${userId}
      and status not in ('withdrawn', 'removed')`;
  if (entries.length === 0) return [];
  const known = entries.map(({ id }) => {
    const index = ranking.entryIds.indexOf(id);
    return { id, row: index + 1, chip_rank: ranking.chipRanks[index] };
  });
  const ranked = known.every(({ row }) => row > 0)
    ? sql`
        select * from placed join json_to_recordset(${JSON.stringify(known)}::text::json)
          as known (id uuid, row integer, chip_rank integer) using (id)`
    : rankedBySorting(sql);
  return selectStandings(sql, tournamentId, sql`${ranked} where user_id = ${userId}`);
}

function placed(sql: Sql, tournamentId: string): postgres.Fragment {
  return sql`
    placed as (
      select e.id, e.tournament_id, e.user_id, e.entry_order, e.status, e.table_number, e.seat_number,
        e.prize, e.seat_won, e.last_hand, e.by_token, e.flight, e.guest_id is not null as as_guest,
        e.finish_position is not null as final, e.play_state -> 'tiesFor' is not null as round_place,
        e.status in ('out', 'disqualified') as gone,
        case when e.status <> 'waiting' then e.stack
          when t.status = 'registering' or not ${sql.unsafe(IS_AHEAD)} then t.starting_stack
          else 0 end as stack,
        case t.status when 'cancelled' then e.finish_position
          else coalesce(e.finish_position, t.current_players - e.out_order + 1,
            (e.play_state -> 'tiesFor')::integer) end as place
      from tournament_entries e join tournaments t on t.id = e.tournament_id
      where e.tournament_id = ${tournamentId} and e.status not in ('withdrawn', 'removed')
    )`;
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
  const rows = await sql<
    (Omit<Standing, 'prizeCents' | keyof EntryExtras> & ExtrasRow & { prize: string })[]
  >`
    with ${placed(sql, tournamentId)}
    select s.id as entry_id, p.id as player_id, p.display_name as name, p.is_bot as bot, s.status,
      s.row, coalesce(s.place, s.chip_rank) as rank, s.place, s.final, s.stack,
      s.table_number as table, s.seat_number as seat, s.prize, s.seat_won, s.last_hand, s.by_token,
      s.flight, s.round_place, s.as_guest, extras.*
    from (${chosen}) s join profiles p on p.id = s.user_id ${joinExtras(sql, 's')}
    order by s.row`;
  return rows.map(({ prize, ...row }) => ({ ...withExtras(row), prizeCents: toCents(prize) }));
}
