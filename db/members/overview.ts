import { unheardReportOf, type FiledReport } from '../integrity/cases';
import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import { staffEntriesOf, type StaffEntry } from '../entries/staff-entries';
import type { Sql } from '../pool';
import { currentSeatsOf } from '../tournaments/seats';
import { isUnseen } from './last-seen';

export interface Overview {
  hasSeasons: boolean;
  /** This visit has yet to be noted. */
  unseen: boolean;
  avatarsVersion: string;
  /** Null if the club has no logo. */
  logoVersion: string | null;
  balanceCents: Cents;
  /** The events in play that the member is still in, earliest start first. */
  seats: { tournamentId: string; tournamentName: string; inRounds: boolean; practice: boolean }[];
  /** The same for in-person events, which have no table to go to on a screen. */
  realSeats: { tournamentId: string; tournamentName: string; table: number; seat: number }[];
  staffEntries: StaffEntry[];
  unheardReport: Pick<FiledReport, 'number' | 'outcome'> | null;
}

/** What every page shows, in one query, since a whole field asks for it at once. */
export async function readOverview(sql: Sql, userId: string | null): Promise<Overview> {
  const [row] = await sql<(Omit<Overview, 'balanceCents'> & { balance: string })[]>`
    select exists (select from private.seasons) as has_seasons,
      ${isUnseen(sql, userId)} as unseen,
      (select avatars_version from private.room) as avatars_version,
      (select version from private.club_logo) as logo_version,
      coalesce((select balance from wallets where user_id = ${userId}), 0) as balance,
      to_json(array(
        select json_build_object('tournamentId', t.id, 'tournamentName', t.name,
          'inRounds', t.event_format = 'shootout', 'practice', t.practice)
        ${currentSeatsOf(sql, userId, sql`t.event_format <> 'in_person'`)}
      )) as seats,
      to_json(array(
        select json_build_object('tournamentId', t.id, 'tournamentName', t.name,
          'table', e.table_number, 'seat', e.seat_number)
        ${currentSeatsOf(sql, userId, sql`t.event_format = 'in_person' and e.status = 'playing'`)}
      )) as real_seats, ${staffEntriesOf(sql, userId)} as staff_entries,
      ${unheardReportOf(sql, userId)} as unheard_report`;
  const { balance, ...rest } = must(row);
  return { ...rest, balanceCents: toCents(balance) };
}
