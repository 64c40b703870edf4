import { inScope, pastMark, type Checks } from './check';

/** Each transfer `t` past the mark, with its posting `p` to a wallet. */
const WALLET_LINES = `ledger_transfers t join ledger_postings p
  on p.transfer_id = t.id and p.account = 'wallet' and ${pastMark('t.id')} and ${pastMark('p.transfer_id')}`;

/**
 * What the member's wallet held at the mark, by the last line of their statement that was checked.
 * Comparing whole rows keeps Postgres on the member's index, however long ago that line was.
 */
const balanceAtMark = (member: string): string => `coalesce((
  select old.balance_after from ledger_transfers old
  where $2::bigint is not null and old.user_id >= ${member} and (old.user_id, old.id) <= (${member}, $2)
    and (select true from ledger_postings where transfer_id = old.id and account = 'wallet')
  order by old.user_id desc, old.id desc limit 1), 0)`;

export const LEDGER_CHECKS = {
  'transfer-balances': `
    select format('Transfer %s (%s) does not balance: its postings come to %s.',
      t.id, t.kind, coalesce(sum(p.amount)::text, 'nothing')) as message
    from ledger_transfers t
    left join ledger_postings p on p.transfer_id = t.id and ${pastMark('p.transfer_id')}
    where ${pastMark('t.id')} group by t.id having sum(p.amount) is distinct from 0`,

  'wallet-matches-ledger': `
    with posted as (
      select user_id, sum(amount) as total from (
        select t.user_id, p.amount from ${WALLET_LINES}
        union all select m.id, ${balanceAtMark('m.id')} from profiles m
      ) line group by user_id
    )
    select format('The wallet of %s holds %s, and the ledger says %s.',
      coalesce(m.display_name, 'nobody'), coalesce(w.balance, 0), coalesce(total, 0)) as message
    from wallets w full join posted using (user_id) left join profiles m on m.id = user_id
    where coalesce(w.balance, 0) <> coalesce(total, 0)`,

  'statement-runs-on': `
    select format('Transfer %s shows a balance of %s, and the postings up to it come to %s.',
      id, balance_after, running) as message
    from (
      select t.id, t.balance_after,
        ${balanceAtMark('t.user_id')} + sum(p.amount) over (partition by t.user_id order by t.id) as running
      from ${WALLET_LINES}
    ) line
    where balance_after is distinct from running`,

  'ticket-matches-ledger': `
    with posted as (
      select t.ticket_id as id, t.user_id, sum(p.amount) as total
      from ledger_transfers t join ledger_postings p on p.transfer_id = t.id and p.account = 'tickets'
      where ${inScope('t.ticket_id')} or (t.ticket_id is null and ${pastMark('t.id')})
      group by t.ticket_id, t.user_id
    )
    select format('Ticket %s is %s and worth %s, and the ledger holds %s for it.',
      id, coalesce(k.status, 'missing'), coalesce(k.value, 0), coalesce(total, 0)) as message
    from (select * from tickets where ${inScope('id')}) k full join posted using (id, user_id)
    where case k.status when 'held' then k.value else 0 end <> coalesce(total, 0)`,
} satisfies Checks;
