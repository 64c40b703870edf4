import { FINAL_TABLE, playersAt } from '../../engine/tournament/tables/table';
import { fromCents } from '../cents';
import type { RowKind } from './rows';

export const TABLES: RowKind = {
  rowsOf: ({ tournamentId, journal }) =>
    Array.from(journal.tables, (table) => ({
      tournament: tournamentId,
      number: table.number,
      status: table.closed ? 'closed' : table.number === FINAL_TABLE ? 'final_table' : 'active',
      positions: table.positions,
      players: playersAt(table).map(({ seat, playerId, name, bot, stack }) => {
        return { seat, user_id: playerId, name, bot, stack };
      }),
    })),
  store: (tx, json) => tx`
    insert into public.tournament_tables (tournament_id, table_number, status, positions, players)
    select tournament, number, status, positions, players
    from json_to_recordset(${json}::text::json)
      as changed (tournament uuid, number integer, status text, positions jsonb, players jsonb)
    on conflict (tournament_id, table_number) do update
    set status = excluded.status, positions = excluded.positions, players = excluded.players`,
};

/** The entries, and their copies in the registrations. */
export const ENTRIES: RowKind = {
  rowsOf: ({ t, journal }) =>
    Array.from(journal.entries, (entry) => ({
      id: entry.id,
      latest: t.byPlayer.get(entry.playerId) === entry,
      status: entry.status,
      stack: entry.stack,
      table_number: entry.table,
      seat: entry.seat,
      out_order: entry.outOrder,
      place: entry.place,
      prize: fromCents(entry.prizeCents),
      seat_won: entry.seatWon,
      last_hand: entry.lastHand,
      notes: entry.notes,
    })),
  store: (tx, json) => tx`
    with stored as (
      update public.tournament_entries e
      set status = c.status, stack = c.stack, table_number = c.table_number,
        seat_number = c.seat, out_order = c.out_order, finish_position = c.place,
        prize = c.prize, seat_won = c.seat_won, last_hand = c.last_hand, play_state = c.notes
      from json_to_recordset(${json}::text::json) as c (
        id uuid, latest boolean, status text, stack bigint, table_number integer, seat smallint,
        out_order integer, place integer, prize numeric, seat_won boolean, last_hand integer,
        notes jsonb
      )
      where e.id = c.id
      returning e.tournament_id, e.registration_id, c.latest, c.stack, c.table_number, c.seat
    )
    update public.tournament_registrations r
    set current_stack = stored.stack, seat_number = stored.seat, table_id = (
      select id from public.tournament_tables
      where tournament_id = stored.tournament_id and table_number = stored.table_number
        and stored.seat is not null
    )
    from stored
    where r.id = stored.registration_id and stored.latest`,
};

/** A registration shows the best place among its entries, and their total. */
export const RESULTS: RowKind = {
  rowsOf: ({ tournamentId, journal }) =>
    [...journal.entries]
      .filter((entry) => entry.place !== null)
      .map((entry) => ({ tournament: tournamentId, player: entry.playerId })),
  store: (tx, json) => tx`
    update public.tournament_registrations r
    set (finish_position, prize_won) = (
      select min(finish_position), sum(prize)
      from public.tournament_entries where registration_id = r.id
    )
    where (tournament_id, user_id) in (
      select * from json_to_recordset(${json}::text::json) as placed (tournament uuid, player uuid)
    )`,
};
