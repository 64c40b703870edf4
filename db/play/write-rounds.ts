import { forRows, type Changes, type Write } from './rows';

export function writeRounds({ tournamentId, journal }: Changes): Write[] {
  return forRows(
    Array.from(journal.draws, ([number, { round, winner }]) => ({
      number,
      round,
      winner: winner?.id,
    })),
    (tx, json) => tx`
      insert into private.round_tables (tournament_id, table_number, round, winner_entry_id)
      select ${tournamentId}, number, round, winner
      from json_to_recordset(${json}::text::json) as drawn (number integer, round integer, winner uuid)
      on conflict (tournament_id, table_number) do update
      set winner_entry_id = excluded.winner_entry_id`,
  );
}
