import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { joinExtras, type EntryExtras } from './entry-extras';
import type { EntryStatus } from './listing';

export interface OwnEntry extends Pick<EntryExtras, 'knockouts' | 'bountiesCents'> {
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

/** A player's latest entry, with the knockouts and bounties of all theirs. It reads nobody else's. */
export async function readOwnEntry(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<OwnEntry | null> {
  const [row] = await sql<
    (Omit<OwnEntry, 'prizeCents' | 'bountiesCents'> & Record<'prize' | 'bounties', string>)[]
  >`
    with own as (
      select e.*, count(*) over () as attempts,
        coalesce(sum(extras.knockouts) over (), 0)::int as knockouts,
        coalesce(sum(extras.bounties) over (), 0) as bounties
      from tournament_entries e ${joinExtras(sql, 'e')}
      where e.tournament_id = ${tournamentId} and e.user_id = ${userId} and e.status <> 'withdrawn'
      order by e.entry_order desc limit 1
    )
    select own.id as entry_id, own.status, own.attempts, own.prize, own.seat_won, own.last_hand,
      own.table_number as table, own.finish_position is not null as final,
      coalesce(own.finish_position, t.current_players - own.out_order + 1) as place,
      own.knockouts, own.bounties
    from own join tournaments t on t.id = own.tournament_id`;
  if (!row) return null;
  const { prize, bounties, ...entry } = row;
  return { ...entry, prizeCents: toCents(prize), bountiesCents: toCents(bounties) };
}
