import type postgres from 'postgres';
import type { Cents } from '../../engine/units';
import type { Sql } from '../pool';

/** An entry that staff made for the member, who has yet to say that they have seen it. */
export interface StaffEntry {
  entryId: string;
  tournamentId: string;
  tournamentName: string;
  by: string;
  costCents: Cents;
  byTicket: boolean;
}

export async function insertStaffEntry(
  tx: Sql,
  entryId: string,
  userId: string,
  staffId: string,
): Promise<void> {
  await tx`
    insert into private.staff_entries (entry_id, user_id, staff_id)
    values (${entryId}, ${userId}, ${staffId})`;
}

export async function deleteStaffEntries(
  tx: Sql,
  tournamentId: string,
  userId: string,
): Promise<void> {
  await tx`
    delete from private.staff_entries s using tournament_entries e
    where s.user_id = ${userId} and e.id = s.entry_id and e.tournament_id = ${tournamentId}`;
}

/** As a JSON array, oldest first. One that has been refunded cost nothing, and is left out. */
export function staffEntriesOf(sql: Sql, userId: string | null): postgres.Fragment {
  return sql`to_json(array(
    select json_build_object('entryId', e.id, 'tournamentId', t.id, 'tournamentName', t.name,
      'by', p.display_name,
      'costCents', case when t.recorded_only then 0 else (t.buy_in + t.entry_fee) * 100 end::bigint,
      'byTicket', exists (
        select from ledger_transfers where entry_id = e.id and kind = 'entry' and ticket_id is not null))
    from private.staff_entries s
    join tournament_entries e on e.id = s.entry_id and e.status not in ('withdrawn', 'removed')
    join tournaments t on t.id = e.tournament_id
      and (t.status <> 'cancelled' or e.finish_position is not null)
    join profiles p on p.id = s.staff_id
    where s.user_id = ${userId} order by e.entry_order))`;
}
