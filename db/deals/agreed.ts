import type { DealMethod } from '../../engine/prizes/deal';
import type { PlayerRef } from '../../engine/tournament/player';
import type { DealView } from '../../engine/tournament/views/deal-view';
import type { Chips } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';

type Row = PlayerRef & { method: DealMethod; playFor: string; stack: Chips; amount: string };

/** What the event's final table agreed, if it did. */
export async function findDeal(sql: Sql, tournamentId: string): Promise<DealView | null> {
  const rows = await sql<Row[]>`
    select c.method, c.play_for, s.stack, s.amount,
      p.id as player_id, p.display_name as name, p.is_bot as bot
    from tournament_chops c
    join tournament_chop_shares s using (tournament_id)
    join tournament_entries e on e.id = s.entry_id
    join profiles p on p.id = e.user_id
    where c.tournament_id = ${tournamentId}
    order by s.stack desc, e.entry_order`;
  const [first] = rows;
  if (!first) return null;
  return {
    method: first.method,
    playForCents: toCents(first.playFor),
    shares: rows.map(({ playerId, name, bot, stack, amount }) => {
      return { player: { playerId, name, bot }, stack, cents: toCents(amount) };
    }),
  };
}
