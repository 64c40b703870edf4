import { EVENT, IN_SCOPE, REFUNDED, ROW_IN_SCOPE, type Checks } from './check';

/** Each place of each fixed ladder, in credits. */
const LADDERS = `(
  select t.id, place, cents::numeric * 0.01 as prize
  from tournaments t,
    jsonb_array_elements_text(t.prize_ladder -> 'prizesCents') with ordinality as rung (cents, place)
  where ${IN_SCOPE})`;

export const RESULT_CHECKS = {
  // Those who tie share the count of entries that were out after all of them.
  'bust-outs-are-in-order': `
    select format('In %s an entry is recorded as number %s out, where the count makes it %s.',
      ${EVENT}, out_order, counted) as message
    from (
      select tournament_id, out_order,
        sum(count(*)) over (partition by tournament_id order by out_order) as counted
      from tournament_entries where out_order is not null and ${ROW_IN_SCOPE}
      group by tournament_id, out_order
    ) tie join tournaments t on t.id = tie.tournament_id
    where out_order <> counted`,

  'place-follows-bust-out': `
    select format('Entry %s in %s is %s in place %s, as number %s out of %s.', e.id, ${EVENT},
      e.status, coalesce(e.finish_position::text, 'none'), e.out_order, t.current_players) as message
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where ${IN_SCOPE} and ((e.out_order is not null and e.status not in ('out', 'disqualified'))
      or (e.finish_position is not null
        and e.finish_position is distinct from t.current_players - e.out_order + 1))`,

  'every-entry-has-a-place': `
    select format('%s has ended, and %s of its entries have no place.', ${EVENT}, unplaced) as message
    from tournaments t join (
      select tournament_id, count(*) as unplaced from tournament_entries
      where finish_position is null and status not in ('withdrawn', 'removed') and ${ROW_IN_SCOPE}
      group by tournament_id
    ) field on field.tournament_id = t.id
    where ${IN_SCOPE} and t.ended_at is not null and not ${REFUNDED}`,

  'ladder-is-the-pool': `
    select format('The ladder of %s comes to %s for a pool of %s%s.', ${EVENT}, coalesce(total, 0),
      t.prize_pool, case when rises then ', and rises down the list' end) as message
    from tournaments t left join (
      select id, sum(prize) as total, bool_or(prize > above) as rises
      from (select *, lag(prize) over (partition by id order by place) as above from ${LADDERS} l) rung
      group by id
    ) ladder using (id)
    where ${IN_SCOPE} and t.prize_ladder is not null and (coalesce(total, 0) <> t.prize_pool or rises)
      and not ${REFUNDED}`,

  // A tie shares its places' prizes equally, to the cent. A cancelled event pays by chips, and
  // a deal by its shares.
  'prize-follows-ladder': `
    with placed as (
      select tournament_id as id, finish_position, prize,
        finish_position - 1 + row_number() over (partition by tournament_id, finish_position) as place
      from tournament_entries e where finish_position is not null and ${ROW_IN_SCOPE}
        and not exists (select from tournament_chop_shares where entry_id = e.id)
    )
    select format('Place %s in %s won %s, and the ladder gives %s.',
      finish_position, ${EVENT}, sum(placed.prize), coalesce(sum(ladder.prize), 0)) as message
    from placed join tournaments t using (id) left join ${LADDERS} ladder using (id, place)
    where ${IN_SCOPE} and t.status <> 'cancelled' group by t.id, finish_position
    having sum(placed.prize) <> coalesce(sum(ladder.prize), 0)
      or max(placed.prize) - min(placed.prize) > 0.01`,

  'prizes-are-the-pool': `
    select format('The prizes of %s come to %s, from a pool of %s.', event, won, pool) as message
    from (
      select ${EVENT} as event, t.ended_at, case when ${REFUNDED} then 0 else t.prize_pool end as pool,
        (select coalesce(sum(prize), 0) from tournament_entries where tournament_id = t.id) as won
      from tournaments t where ${IN_SCOPE}
    ) prizes
    where won > pool or (ended_at is not null and won < pool)`,
} satisfies Checks;
