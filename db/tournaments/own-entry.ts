import type { Cents, Chips } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { joinExtras, type EntryExtras } from './entry-extras';
import type { EntryStatus } from './listing';

export interface OwnEntry extends Pick<EntryExtras, 'knockouts' | 'bountiesCents'> {
  entryId: string;
  status: EntryStatus;
  flight: number | null;
  /** What the player has for the final day, from this entry or another. */
  qualifiedStack: Chips | null;
  /** How many times the player has entered the event, or this flight, this entry included. */
  attempts: number;
  /** Null until the entry is out and its place is known. */
  place: number | null;
  /** The place is that of all who went out in the same round. */
  roundPlace: boolean;
  /** The place and prize will not change. */
  final: boolean;
  prizeCents: Cents;
  seatWon: boolean;
  table: number | null;
  lastHand: number | null;
}

/**
 * A player's latest entry, or their best once all are ranked, with the knockouts and bounties of
 * all theirs. One that was refunded counts only if they have no other.
 */
export async function readOwnEntry(
  sql: Sql,
  tournamentId: string,
  userId: string,
): Promise<OwnEntry | null> {
  const [row] = await sql<
    (Omit<OwnEntry, 'prizeCents' | 'bountiesCents'> & Record<'prize' | 'bounties', string>)[]
  >`
    with own as (
      select e.*, count(*) over (partition by e.flight) as attempts,
        max(e.stack) filter (where e.status = 'qualified') over () as qualified_stack,
        coalesce(sum(extras.knockouts) over (), 0)::int as knockouts,
        coalesce(sum(extras.bounties) over (), 0) as bounties
      from tournament_entries e ${joinExtras(sql, 'e')}
      where e.tournament_id = ${tournamentId} and e.user_id = ${userId} and e.status <> 'withdrawn'
      order by e.status = 'removed', e.play_state -> 'finalDay' nulls last,
        e.out_order desc nulls first, e.entry_order desc limit 1
    )
    select own.id as entry_id, own.status, own.attempts, own.prize, own.seat_won, own.last_hand,
      own.table_number as table, own.finish_position is not null as final,
      coalesce(own.finish_position, t.current_players - own.out_order + 1,
        (own.play_state -> 'tiesFor')::integer) as place,
      own.play_state -> 'tiesFor' is not null as round_place,
      own.knockouts, own.bounties, own.flight, own.qualified_stack
    from own join tournaments t on t.id = own.tournament_id`;
  if (!row) return null;
  const { prize, bounties, ...entry } = row;
  return { ...entry, prizeCents: toCents(prize), bountiesCents: toCents(bounties) };
}
