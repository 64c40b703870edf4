import type { PlayerRef } from '../../engine/tournament/player';
import type { Chips } from '../../engine/units';
import type { Sql } from '../pool';

export interface RoundPlayer extends PlayerRef {
  entryId: string;
  seed: number | null;
  /** Null for one who is out, or has moved on. */
  stack: Chips | null;
  /** They went on from this table, or won the event at it. */
  won: boolean;
}

export interface RoundTable {
  round: number;
  number: number;
  open: boolean;
  players: RoundPlayer[];
}

/** A shootout's tables so far, top to bottom, in those of its rounds that have at most so many. */
export function listRoundTables(
  sql: Sql,
  tournamentId: string,
  most: number,
): Promise<RoundTable[]> {
  return sql<RoundTable[]>`
    with drawn as (
      select *, count(*) over (partition by round) as tables
      from private.round_tables where tournament_id = ${tournamentId}
    ), seated as (
      select id, table_number, false as moved_on from tournament_entries
      where tournament_id = ${tournamentId} and table_number is not null
      union all select winner_entry_id, table_number, true from drawn
    )
    select d.round, d.table_number as number, bool_and(b.status <> 'closed') as open,
      coalesce(json_agg(json_build_object(
          'entryId', e.id, 'playerId', p.id, 'name', p.display_name, 'bot', p.is_bot,
          'seed', e.play_state -> 'seed',
          'stack', case when e.status = 'playing' and not s.moved_on then e.stack end,
          'won', s.moved_on or (e.finish_position is not distinct from 1 and t.status <> 'cancelled')
        ) order by e.play_state -> 'seed', e.entry_order) filter (where e.id is not null), '[]')
        as players
    from drawn d
    join tournaments t on t.id = d.tournament_id
    join tournament_tables b using (tournament_id, table_number)
    left join seated s using (table_number)
    left join tournament_entries e on e.id = s.id
    left join profiles p on p.id = e.user_id
    where d.tables <= ${most}
    group by d.round, d.table_number order by d.round, d.table_number`;
}
