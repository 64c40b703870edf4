import type { Checks } from './check';

export const LEDGER_CHECKS = {
  'transfer-balances': `
    select format('Transfer %s (%s) does not balance: its postings come to %s.',
      t.id, t.kind, coalesce(sum(p.amount)::text, 'nothing')) as message
    from ledger_transfers t left join ledger_postings p on p.transfer_id = t.id
    group by t.id having sum(p.amount) is distinct from 0`,

  'wallet-matches-ledger': `
    with posted as (
      select t.user_id, sum(p.amount) as total
      from ledger_transfers t join ledger_postings p on p.transfer_id = t.id and p.account = 'wallet'
      group by t.user_id
    )
    select format('The wallet of %s holds %s, and the ledger says %s.',
      coalesce(m.display_name, 'nobody'), coalesce(w.balance, 0), coalesce(total, 0)) as message
    from wallets w full join posted using (user_id) left join profiles m on m.id = user_id
    where coalesce(w.balance, 0) <> coalesce(total, 0)`,

  'statement-runs-on': `
    select format('Transfer %s shows a balance of %s, and the postings up to it come to %s.',
      id, balance_after, running) as message
    from (
      select t.id, t.balance_after, sum(p.amount) over (partition by t.user_id order by t.id) as running
      from ledger_transfers t join ledger_postings p on p.transfer_id = t.id and p.account = 'wallet'
    ) line
    where balance_after is distinct from running`,

  'ticket-matches-ledger': `
    with posted as (
      select t.ticket_id as id, t.user_id, sum(p.amount) as total
      from ledger_transfers t join ledger_postings p on p.transfer_id = t.id and p.account = 'tickets'
      group by t.ticket_id, t.user_id
    )
    select format('Ticket %s is %s and worth %s, and the ledger holds %s for it.',
      id, coalesce(k.status, 'missing'), coalesce(k.value, 0), coalesce(total, 0)) as message
    from tickets k full join posted using (id, user_id)
    where case k.status when 'held' then k.value else 0 end <> coalesce(total, 0)`,
} satisfies Checks;
