import { EVENT, IN_SCOPE, inScope, TRANSFER_IN_SCOPE, type Checks } from './check';
import { FIRST_PAID } from './integrity';

export const DEBT_CHECKS = {
  'debt-is-paid-once': `
    with paid as (
      select l.entry_id, l.kind, l.user_id, sum(p.amount) as total
      from ledger_transfers l join ledger_postings p on p.transfer_id = l.id and p.amount > 0
      where l.kind in ('prize', 'seat', 'fee-refund', 'bounty', 'own-bounty', 'purchase-refund')
        and ${TRANSFER_IN_SCOPE}
      group by l.entry_id, l.kind, l.user_id
    ), settled as (
      select d.entry_id, d.kind, coalesce(e.guest_id, e.user_id) as user_id, sum(d.amount) as amount
      from tournament_debts d join tournament_entries e on e.id = d.entry_id
      join tournaments t on t.id = d.tournament_id and not t.recorded_only
      where d.kind <> 'refund' and d.settled_at is not null and ${inScope('d.tournament_id')}
      group by 1, 2, 3
    )
    select format('Entry %s has been paid %s as its %s, and its settled debts come to %s.',
      entry_id, coalesce(total, 0), kind, coalesce(amount, 0)) as message
    from settled full join paid using (entry_id, kind, user_id)
    where coalesce(total, 0) <> coalesce(amount, 0)`,

  'prize-is-owed': `
    select format('Entry %s in %s won %s%s, and its debts come to %s.', e.id, ${EVENT}, e.prize,
      case when e.seat_won then ' with a seat' end, coalesce(sum(d.amount), 0)) as message
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    left join tournament_debts d on d.entry_id = e.id and d.kind in ('prize', 'seat')
    left join ${FIRST_PAID} paid on paid.entry_id = e.id
    where ${IN_SCOPE} group by e.id, t.id, prize_before, seat_before
    having coalesce(prize_before, e.prize) <> coalesce(sum(d.amount), 0)
      or coalesce(seat_before, e.seat_won) <> coalesce(bool_or(d.kind = 'seat'), false)`,

  'refund-is-due': `
    select format('Entry %s in %s is %s in an event that is %s, and has %s refund.', e.id, ${EVENT},
      e.status, t.status, case when d.id is null then 'no' else 'a' end) as message
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    left join tournament_debts d on d.entry_id = e.id and d.kind = 'refund'
    where ${IN_SCOPE} and case
      when e.status = 'removed' then d.id is null
      when e.status = 'withdrawn' or t.status <> 'cancelled' then d.id is not null
      else d.id is null and e.finish_position is null end`,

  'settled-event-owes-nothing': `
    select format('%s is %s, and %s.', ${EVENT}, t.status, case
      when t.settled_at is null then 'its books were never closed'
      else 'its books were closed too soon' end) as message
    from tournaments t
    where ${IN_SCOPE} and case when t.settled_at is null then t.status = 'completed'
      else t.ended_at is null or t.status not in ('completed', 'cancelled')
        or exists (select from tournament_debts where tournament_id = t.id and settled_at is null)
      end`,
} satisfies Checks;
