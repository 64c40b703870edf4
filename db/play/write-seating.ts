import { FINAL_TABLE, playersAt } from '../../engine/tournament/table';
import { fromCents } from '../cents';
import type { Changes, Write } from './commit';
import { forRows } from './rows';

export function writeTables({ tournamentId, journal }: Changes): Write[] {
  const rows = Array.from(journal.tables, (table) => ({
    number: table.number,
    status: table.closed ? 'closed' : table.number === FINAL_TABLE ? 'final_table' : 'active',
    positions: table.positions,
    players: playersAt(table).map(({ seat, playerId, name, bot, stack }) => {
      return { seat, user_id: playerId, name, bot, stack };
    }),
  }));
  return forRows(
    rows,
    (tx, json) => tx`
      insert into public.tournament_tables (tournament_id, table_number, status, positions, players)
      select ${tournamentId}, number, status, positions, players
      from json_to_recordset(${json}::text::json)
        as changed (number integer, status text, positions jsonb, players jsonb)
      on conflict (tournament_id, table_number) do update
      set status = excluded.status, positions = excluded.positions, players = excluded.players`,
  );
}

/** Stores the entries, and their copies in the registrations. */
export function writeEntries({ tournamentId, t, journal }: Changes): Write[] {
  const entries = [...journal.entries];
  const rows = entries.map((entry) => ({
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
  }));
  const seats = forRows(
    rows,
    (tx, json) => tx`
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
        returning e.registration_id, c.latest, c.stack, c.table_number, c.seat
      )
      update public.tournament_registrations r
      set current_stack = stored.stack, seat_number = stored.seat, table_id = (
        select id from public.tournament_tables
        where tournament_id = ${tournamentId} and table_number = stored.table_number
          and stored.seat is not null
      )
      from stored
      where r.id = stored.registration_id and stored.latest`,
  );

  const placed = entries.filter((entry) => entry.place !== null).map((entry) => entry.playerId);
  const results = forRows(
    placed,
    (tx, json) => tx`
      update public.tournament_registrations r
      set (finish_position, prize_won) = (
        select min(finish_position), sum(prize)
        from public.tournament_entries where registration_id = r.id
      )
      where tournament_id = ${tournamentId}
        and user_id in (select json_array_elements_text(${json}::text::json)::uuid)`,
  );
  return [...seats, ...results];
}
