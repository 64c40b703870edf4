import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { joinExtras, withExtras, type EntryExtras, type ExtrasRow } from './entry-extras';
import type { EntryStatus } from './listing';

export interface OwnEntry extends EntryExtras {
  entryId: string;
  status: EntryStatus;
  /** How many times the player has entered, this entry included. */
  attempts: number;
  /** Null until the entry is out and its place is known. */
  place: number | null;
  /** The place and prize will not change. */
  final: boolean;
  prizeCents: Cents;
  seatWon: boolean;
  table: number | null;
  lastHand: number | null;
}

/** A player's latest entry, without reading the rest of the field. */
export async function readOwnEntry(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<OwnEntry | null> {
  const [row] = await sql<
    (Omit<OwnEntry, 'prizeCents' | keyof EntryExtras> & ExtrasRow & { prize: string })[]
  >`
    with own as (
      select e.*, count(*) over () as attempts from tournament_entries e
      where e.tournament_id = ${tournamentId} and e.user_id = ${userId} and e.status <> 'withdrawn'
      order by e.entry_order desc limit 1
    )
    select own.id as entry_id, own.status, own.attempts, own.prize, own.seat_won, own.last_hand,
      own.table_number as table, own.finish_position is not null as final,
      coalesce(own.finish_position, t.current_players - own.out_order + 1) as place, extras.*
    from own join tournaments t on t.id = own.tournament_id ${joinExtras(sql, 'own')}`;
  if (!row) return null;
  const { prize, ...entry } = withExtras(row);
  return { ...entry, prizeCents: toCents(prize) };
}
