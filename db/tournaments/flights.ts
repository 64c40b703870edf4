import type { PlayerRef } from '../../engine/tournament/player';
import type { Chips } from '../../engine/units';
import type { Sql } from '../pool';
import { containing } from '../text';

/** Whether the entry `e` has paid for an event `t`, or a flight of it, that has yet to start. */
export const IS_AHEAD = `(e.status = 'waiting' and (t.status = 'registering'
  or coalesce(t.days -> (e.flight - 1) ->> 'state' = 'coming', false)))`;

export interface FlightCount {
  flight: number;
  /** Those that count, so none in a flight that was cancelled. */
  entries: number;
  /** Those whose stacks are going to the final day, or went. */
  qualifiers: number;
}

export function countFlights(sql: Sql, tournamentId: string): Promise<FlightCount[]> {
  return sql<FlightCount[]>`
    -- flight is not null: the condition leaves out the others.
    select flight, count(*) as entries,
      count(*) filter (where status = 'qualified' or play_state ? 'finalDay') as qualifiers
    from tournament_entries
    where tournament_id = ${tournamentId} and flight is not null
      and status not in ('withdrawn', 'removed')
    group by flight`;
}

export interface FlightEntry extends PlayerRef {
  entryId: string;
  flight: number;
  /** Null while its flight has yet to start. */
  stack: Chips | null;
}

/** The qualifiers, largest stack first, and with `ahead` those who wait for a later flight too. */
export function listUnseated(
  sql: Sql,
  tournamentId: string,
  { ahead = false, search = '', limit }: { ahead?: boolean; search?: string; limit: number },
): Promise<FlightEntry[]> {
  return sql<FlightEntry[]>`
    -- flight is not null: the condition leaves out the others.
    select e.id as entry_id, p.id as player_id, p.display_name as name, p.is_bot as bot, e.flight,
      case e.status when 'qualified' then e.stack end as stack
    from tournament_entries e
    join tournaments t on t.id = e.tournament_id join profiles p on p.id = e.user_id
    where t.id = ${tournamentId} and e.flight is not null and p.display_name ilike ${containing(search)}
      and (e.status = 'qualified' or (${ahead} and ${sql.unsafe(IS_AHEAD)}))
    order by e.stack desc, e.flight, e.entry_order limit ${limit}`;
}
