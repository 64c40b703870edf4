import { formatCredits } from '../../engine/credits';
import { dealShares, mostToPlayFor, prizesLeft } from '../../engine/prizes/deal';
import { MAX_ICM_PLAYERS } from '../../engine/prizes/icm';
import type { Ladder } from '../../engine/prizes/plan';
import type { DealView } from '../../engine/tournament/views/deal-view';
import { findDeal } from '../deals/agreed';
import type { Sql } from '../pool';
import { EVENT, IN_SCOPE, type Checks } from './check';
import type { Scope } from './scope';

export const DEAL_CHECKS = {
  // The sum left to play for goes to first place, or by chips in a cancelled event.
  'prize-follows-deal': `
    select format('Entry %s in %s won %s in place %s, and its share of the deal is %s.',
      e.id, ${EVENT}, e.prize, e.finish_position, coalesce(s.amount::text, 'missing')) as message
    from tournament_chops c
    join tournaments t on t.id = c.tournament_id
    join tournament_entries e on e.tournament_id = t.id and e.finish_position is not null
    left join tournament_chop_shares s on s.entry_id = e.id
    where ${IN_SCOPE} and ((s.entry_id is not null) <> (e.finish_position <= (
        select count(*) from tournament_chop_shares where tournament_id = t.id))
      or (s.entry_id is not null and e.seat_won)
      or e.prize - s.amount not between 0
        and case when e.finish_position = 1 or t.status = 'cancelled' then c.play_for else 0 end)`,
} satisfies Checks;

/** Works out each deal again from its stacks and its ladder, which for ICM no query could do. */
export async function* findShareFaults(tx: Sql, { ids }: Scope): AsyncGenerator<string> {
  const events = await tx.unsafe<{ id: string; event: string; ladder: Ladder | null }[]>(
    `    select t.id, ${EVENT} as event, t.prize_ladder as ladder
    from tournament_chops c join tournaments t on t.id = c.tournament_id where ${IN_SCOPE}`,
    [ids],
  );
  for (const { id, event, ladder } of events) {
    const fault = faultOf(await findDeal(tx, id), ladder);
    if (fault) yield `The deal in ${event} ${fault}.`;
  }
}

function faultOf(deal: DealView | null, ladder: Ladder | null): string | null {
  const stacks = deal?.shares.map(({ stack }) => stack) ?? [];
  if (!deal || stacks.length < 2 || stacks.length > MAX_ICM_PLAYERS) {
    return `is among ${stacks.length} players`;
  }
  if (!ladder || deal.playForCents > mostToPlayFor(ladder)) {
    return 'leaves more to play for than its ladder allows';
  }
  const shares = deal.shares.map(({ cents }) => formatCredits(cents)).join(' / ');
  const due = dealShares(deal, prizesLeft(ladder, stacks.length), stacks)
    .map(formatCredits)
    .join(' / ');
  return shares === due ? null : `gives ${shares}, where its terms give ${due}`;
}
