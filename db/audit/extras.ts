import {
  EVENT,
  IN_SCOPE,
  PAID_BACK,
  REFUNDED,
  ROW_IN_SCOPE,
  TRANSFER_IN_SCOPE,
  UNCONFIRMED,
  WITHHELD,
  type Checks,
} from './check';

/** What is on the head of the entry `e` in the event `t`, or was when it left play. */
const BOUNTY = `(t.bounty + (
  select coalesce(sum(added), 0) from tournament_knockouts where entry_id = e.id))`;

export const EXTRA_CHECKS = {
  // Whoever leaves play without being knocked out keeps it. A no-show's buy-in holds part of theirs.
  'bounty-is-paid-out-once': `
    select format('Entry %s in %s is %s with a bounty of %s, of which %s was won and %s was kept.',
      id, event, status, bounty, won, kept) as message
    from (
      select e.id, ${EVENT} as event, e.status, ${BOUNTY} as bounty, t.bounty as first_bounty,
        ${REFUNDED} as refunded, ${WITHHELD} as withheld,
        (select coalesce(sum(paid + added), 0) from tournament_knockouts
          where victim_entry_id = e.id) as won,
        (select coalesce(sum(amount), 0) from tournament_debts
          where entry_id = e.id and kind = 'own-bounty') as kept
      from tournament_entries e join tournaments t on t.id = e.tournament_id
      where t.bounty > 0 and not t.mystery_bounty and not ${UNCONFIRMED} and ${IN_SCOPE}
    ) head
    where won + kept <> case
      when status in ('waiting', 'playing', 'qualified', 'withdrawn') then 0
      when status = 'removed' then bounty - first_bounty
      when refunded then bounty - first_bounty + withheld
      else bounty end`,

  'knockout-is-owed': `
    with owed as (
      select entry_id, cause, amount from tournament_debts where kind = 'bounty' and ${ROW_IN_SCOPE}
    ), won as (
      select entry_id, victim_entry_id::text as cause, paid
      from tournament_knockouts k join tournaments t on t.id = k.tournament_id
      where not ${UNCONFIRMED} and ${IN_SCOPE}
    )
    select format('Entry %s won %s for knocking out entry %s, and is owed %s.',
      entry_id, coalesce(paid, 0), cause, coalesce(amount, 0)) as message
    from won full join owed using (entry_id, cause) where coalesce(paid, 0) <> coalesce(amount, 0)`,

  'bounties-match-ledger': `
    with posted as (
      select l.tournament_id as id, sum(p.amount) as total
      from ledger_transfers l join ledger_postings p on p.transfer_id = l.id and p.account = 'bounties'
      where ${TRANSFER_IN_SCOPE} group by l.tournament_id
    ), expected as (
      select t.id, ${EVENT} as event, case when t.settled_at is not null then 0 else
        (select coalesce(sum(case when ${PAID_BACK} then ${WITHHELD} else t.bounty end), 0)
          from tournament_entries e where e.tournament_id = t.id)
        - (select coalesce(sum(amount), 0) from tournament_debts
          where tournament_id = t.id and kind in ('bounty', 'own-bounty') and settled_at is not null)
        end as balance
      from tournaments t where t.bounty > 0 and not t.recorded_only and ${IN_SCOPE}
    )
    select format('The bounties of %s come to %s in the ledger, and should come to %s.',
      coalesce(event, 'an event that has none'), coalesce(total, 0), coalesce(balance, 0)) as message
    from expected full join posted using (id) where coalesce(total, 0) <> coalesce(balance, 0)`,

  'purchase-is-paid-for': `
    select format('The %s %s of entry %s costs %s and is %s. It has paid %s, and its refund is %s.',
      b.kind, b.id, b.entry_id, b.price, b.status, coalesce(p.amount, 0),
      coalesce(d.amount::text, 'none')) as message
    from tournament_purchases b join tournaments t on t.id = b.tournament_id
    left join ledger_transfers l on l.cause = 'purchase:' || b.id
    left join ledger_postings p on p.transfer_id = l.id and p.account = 'pool'
    left join tournament_debts d
      on d.entry_id = b.entry_id and d.kind = 'purchase-refund' and d.cause = b.id::text
    where ${IN_SCOPE} and (coalesce(p.amount, 0) <> case when t.recorded_only then 0 else b.price end
      or d.amount is distinct from case b.status when 'refunded' then b.price end
      or (b.status = 'waiting' and t.sale_phase = 'closed'))`,

  'purchases-are-counted': `
    select format('%s counts %s from rebuys and add-ons, which come to %s.',
      ${EVENT}, t.purchased, coalesce(sum(b.price), 0)) as message
    from tournaments t
    left join tournament_purchases b on b.tournament_id = t.id and b.status <> 'refunded'
    where ${IN_SCOPE} group by t.id having t.purchased <> coalesce(sum(b.price), 0)`,

  'purchases-keep-the-limit': `
    select format('Entry %s in %s has bought %s of the %s, which is more than it may.',
      b.entry_id, ${EVENT}, count(*), b.kind) as message
    from tournament_purchases b join tournaments t on t.id = b.tournament_id
    where b.status <> 'refunded' and ${IN_SCOPE} group by t.id, b.entry_id, b.kind
    having count(*) > coalesce(case b.kind
      when 'rebuy' then (t.rebuy_terms -> 'maxRebuys')::bigint
      else least((t.rebuy_terms -> 'addOnChips')::bigint, 1) end, 0)`,
} satisfies Checks;
