import {
  EVENT,
  IN_SCOPE,
  inScope,
  PAID_BACK,
  REFUNDED,
  TRANSFER_IN_SCOPE,
  WITHHELD,
  type Checks,
} from './check';

/** What the entries, rebuys and add-ons of the event `t` have put towards its prizes. */
const PAID_IN = `((t.buy_in - t.bounty) * t.current_players + t.purchased)`;

/** What the rebuys and add-ons of the entry `e` cost, where their chips arrived. */
const SPENT = `(select coalesce(sum(price), 0) from tournament_purchases
  where entry_id = e.id and status = 'used')`;

export const POOL_CHECKS = {
  // A refund gives back what the entry spent on chips too.
  'entry-is-paid-for': `
    with paid as (
      select l.entry_id,
        coalesce(sum(p.amount) filter (where p.account in ('pool', 'bounties')), 0) as buy_in,
        coalesce(sum(p.amount) filter (where p.account = 'fees'), 0) as fee
      from ledger_transfers l join ledger_postings p on p.transfer_id = l.id
      where l.kind in ('entry', 'refund') and ${inScope('l.tournament_id')} group by l.entry_id
    ), due as (
      select e.id, ${EVENT} as event, ${PAID_BACK} as paid_back, t.buy_in, t.entry_fee,
        ${SPENT} as spent, ${WITHHELD} as withheld
      from tournament_entries e join tournaments t on t.id = e.tournament_id
      where not t.recorded_only and ${IN_SCOPE}
    )
    select format('Entry %s in %s has paid %s + %s, and should have paid %s.',
      id, event, coalesce(paid.buy_in, 0), coalesce(paid.fee, 0),
      case when paid_back then 'nothing' else format('%s + %s', due.buy_in, entry_fee) end) as message
    from due left join paid on paid.entry_id = due.id
    where coalesce(paid.buy_in, 0) <> case when paid_back then withheld - spent else due.buy_in end
      or coalesce(paid.fee, 0) <> case when paid_back then 0 else entry_fee end`,

  // A no-show stops counting at the close of registration, and leaves when their hand is over.
  'entries-are-counted': `
    select format('%s counts %s entries, and has %s of at most %s.',
      ${EVENT}, t.current_players, count(e.id), coalesce(t.max_players::text, 'any number')) as message
    from tournaments t left join tournament_entries e
      on e.tournament_id = t.id and e.status not in ('withdrawn', 'removed')
        and e.play_state ->> 'leaving' is distinct from 'no-show'
    where ${IN_SCOPE}
    group by t.id having count(e.id) <> t.current_players or count(e.id) > t.max_players`,

  'pool-is-buy-ins-or-guarantee': `
    select format('%s has a prize pool of %s, where its buy-ins and guarantee make %s.',
      ${EVENT}, prize_pool, greatest(guaranteed, ${PAID_IN})) as message
    from tournaments t where ${IN_SCOPE} and prize_pool <> greatest(guaranteed, ${PAID_IN})`,

  'pool-matches-ledger': `
    with posted as (
      select l.tournament_id as id, sum(p.amount) as total
      from ledger_transfers l join ledger_postings p on p.transfer_id = l.id and p.account = 'pool'
      where ${TRANSFER_IN_SCOPE} group by l.tournament_id
    ), expected as (
      select t.id, ${EVENT} as event, case when t.settled_at is not null or t.recorded_only then 0 else
        (select coalesce(sum(case when ${PAID_BACK} then -${SPENT} else t.buy_in - t.bounty end), 0)
          from tournament_entries e where e.tournament_id = t.id)
        + (select coalesce(sum(price), 0) from tournament_purchases where tournament_id = t.id)
        - (select coalesce(sum(amount), 0) from tournament_debts
          where tournament_id = t.id and kind in ('prize', 'seat', 'purchase-refund')
            and settled_at is not null)
        end as balance
      from tournaments t where ${IN_SCOPE}
    )
    select format('The pool of %s holds %s in the ledger, and should hold %s.',
      coalesce(event, 'no event'), coalesce(total, 0), coalesce(balance, 0)) as message
    from expected full join posted using (id) where coalesce(total, 0) <> coalesce(balance, 0)`,

  'overlay-is-the-shortfall': `
    select format('The house paid an overlay of %s in %s, and owed %s.', paid, event, owed) as message
    from (
      select ${EVENT} as event, coalesce(-p.amount, 0) as paid,
        case when t.settled_at is null or ${REFUNDED} then 0
          else t.prize_pool - ${PAID_IN} end as owed
      from tournaments t
      left join ledger_transfers l on l.cause = 'overlay:' || t.id
      left join ledger_postings p on p.transfer_id = l.id and p.account = 'overlay'
      where ${IN_SCOPE}
    ) overlay
    where paid <> owed`,
} satisfies Checks;
