import { sceneOf } from '../../engine/broadcast/scene';
import { viewSummary } from '../../engine/tournament/views/snapshots';
import type { RowKind } from '../play/rows';

const LEADERS = 10;

/**
 * Notes each hand that ended at the featured table, in the commit that stores it and after its
 * stacks. That table is the staff's choice while it has a game, and otherwise the lowest that has.
 */
export const FEATURED_HANDS: RowKind = {
  rowsOf({ tournamentId, t, journal }) {
    if (!t.rules.streamable || journal.hands.length === 0) return [];
    const summary = viewSummary(t);
    return journal.hands.map(({ record, durationMs }) => ({
      tournament: tournamentId,
      number: record.number,
      at_table: record.table,
      play_ms: Math.ceil(t.progress.now),
      scene: sceneOf(summary, record, durationMs),
    }));
  },
  store: (tx, json) => tx`
    insert into private.featured_hands (tournament_id, number, play_ms, scene, leaders)
    select tournament, number, play_ms,
      -- The last hand empties the tables, and those left are whoever still has chips.
      case when scene -> 'playersLeft' <> '0' then scene else scene || jsonb_build_object('playersLeft', (
        select count(*) from public.tournament_entries
        where tournament_id = tournament and status in ('playing', 'out') and stack > 0)) end,
      to_jsonb(array(
      select jsonb_build_object('playerId', user_id, 'stack', stack) from public.tournament_entries
      where tournament_id = tournament and status in ('playing', 'out') and stack > 0
      order by stack desc, entry_order limit ${LEADERS}))
    from json_to_recordset(${json}::text::json)
      as ended (tournament uuid, number integer, at_table integer, play_ms bigint, scene jsonb)
    where at_table = (
      select b.table_number from public.tournament_tables b
      left join private.featured_tables chosen using (tournament_id, table_number)
      -- The final table has not begun while another's hand is ending.
      where b.tournament_id = tournament and (b.table_number = at_table
        or (b.table_number > 0 and b.status <> 'closed' and jsonb_array_length(b.players) > 1))
      order by chosen.table_number nulls last, b.table_number limit 1)`,
};
