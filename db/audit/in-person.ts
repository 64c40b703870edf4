import { EVENT, IN_SCOPE, inScope, UNCONFIRMED, type Checks } from './check';

/** Each act that stands in each in-person event `t` that was not called off. */
const ACTS = `tournaments t
  join tournament_progress g on g.tournament_id = t.id
  cross join jsonb_array_elements(g.state -> 'inPerson' -> 'acts') as listed (act)`;

export const IN_PERSON_CHECKS = {
  'recorded-event-moves-no-credits': `
    select format('%s is only recorded, and has %s transfers in the ledger.', ${EVENT}, count(*)) as message
    from tournaments t join ledger_transfers l on l.tournament_id = t.id
    where t.recorded_only and ${IN_SCOPE} group by t.id`,

  'unconfirmed-result-pays-nothing': `
    select format('%s has not been confirmed, and owes a %s.', ${EVENT}, d.kind) as message
    from tournaments t join tournament_debts d on d.tournament_id = t.id
    where ${UNCONFIRMED} and d.kind <> 'purchase-refund' and ${IN_SCOPE}`,

  'bust-outs-follow-the-director': `
    select format('Entry %s in %s is bust-out %s by the director''s acts, and number %s out.',
      entry_id, event, turn, coalesce(e.out_order::text, 'none')) as message
    from (
      select ${EVENT} as event, (act ->> 'entryId')::uuid as entry_id,
        count(*) over (partition by t.id order by coalesce(act -> 'turn', act -> 'number')) as turn
      from ${ACTS}
      where act ->> 'type' = 'bust-out' and ${IN_SCOPE}
        and not exists (select from private.disqualifications where tournament_id = t.id)
    ) bust
    left join tournament_entries e on e.id = entry_id
    where e.out_order is distinct from turn`,

  'guest-has-no-wallet': `
    select format('The entry %s was played by a guest, and has moved a wallet.', e.id) as message
    from tournament_entries e
    join ledger_transfers l on l.entry_id = e.id
    join ledger_postings p on p.transfer_id = l.id and p.account in ('wallet', 'tickets')
    where e.guest_id is not null and ${inScope('e.tournament_id')}`,
} satisfies Checks;
