import { fromCents } from '../cents';
import { forRows, type Changes, type Write } from './rows';

export function writeKnockouts({ tournamentId, journal }: Changes): Write[] {
  const forget: Write = (tx) => tx`
    delete from public.tournament_knockouts where tournament_id = ${tournamentId}`;
  const insert = forRows(
    journal.knockouts.map(({ hand, victim, winner, ways, paidCents, addedCents }) => ({
      hand,
      victim_entry_id: victim.id,
      victim_id: victim.playerId,
      entry_id: winner.id,
      user_id: winner.playerId,
      ways,
      paid: fromCents(paidCents),
      added: fromCents(addedCents),
    })),
    (tx, json) => tx`
      insert into public.tournament_knockouts
        (tournament_id, hand_number, victim_entry_id, victim_id, entry_id, user_id, ways, paid, added)
      select ${tournamentId}, hand, victim_entry_id, victim_id, entry_id, user_id, ways, paid, added
      from json_to_recordset(${json}::text::json) as knockout (
        hand integer, victim_entry_id uuid, victim_id uuid, entry_id uuid, user_id uuid,
        ways smallint, paid numeric, added numeric)`,
  );
  return journal.recounted ? [forget, ...insert] : insert;
}
