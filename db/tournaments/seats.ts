import type postgres from 'postgres';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Chips, Seat } from '../../engine/units';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { IS_AHEAD } from './flights';

export interface TableListing {
  /** 0 is the final table. */
  number: number;
  players: (PlayerRef & { seat: Seat; stack: Chips })[];
}

interface SeatCopy {
  seat: Seat;
  user_id: string;
  name: string;
  bot: boolean;
  stack: Chips;
}

/** The tables that are open, as of their last finished hands. */
export async function listTables(
  sql: Sql,
  tournamentId: string,
  request: PageRequest = {},
): Promise<Page<TableListing>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<{ number: number; players: SeatCopy[] }[]>`
    select table_number as number, players from tournament_tables
    where tournament_id = ${tournamentId} and status <> 'closed' and table_number > ${cursor ?? -1}::bigint
    order by table_number limit ${limit + 1}`;
  const tables = rows.map(({ number, players }) => ({
    number,
    players: players.map(({ seat, user_id, name, bot, stack }) => ({
      playerId: user_id,
      name,
      bot,
      seat,
      stack,
    })),
  }));
  return toPage(tables, limit, (last) => last.number);
}

export interface CurrentSeat {
  tournamentId: string;
  name: string;
  /** Null for a late entry that is about to be seated. */
  table: number | null;
  seat: Seat | null;
  stack: Chips;
}

/** The events in play that this member is still in, earliest start first. */
export async function listCurrentSeats(sql: Sql, userId: string): Promise<CurrentSeat[]> {
  const rows = await sql<CurrentSeat[]>`
    select t.id as tournament_id, t.name, e.table_number as table, e.seat_number as seat, e.stack
    ${currentSeatsOf(sql, userId)}`;
  return [...rows];
}

/** All but the columns of a query on entries `e` and their tournaments `t`. */
export function currentSeatsOf(
  sql: Sql,
  userId: string | null,
  only: postgres.Fragment = sql`true`,
): postgres.Fragment {
  return sql`
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where e.user_id = ${userId} and e.status in ('waiting', 'playing')
      and t.status in ('running', 'final_table') and t.ended_at is null
      and not ${sql.unsafe(IS_AHEAD)}
      and ${only}
    order by t.started_at`;
}
