import { EVENT, IN_SCOPE, REFUNDED, type Checks } from './check';

export const FORMAT_CHECKS = {
  // What the champion opens, and what cancelling shares out, is recorded as an own bounty.
  'envelopes-are-the-pool': `
    select format('The envelopes of %s hold %s. Knockouts opened %s and won %s, and %s is owed in all.',
      event, pool, opened, won, owed) as message
    from (
      select ${EVENT} as event, t.ended_at,
        case when ${REFUNDED} then 0 else t.bounty * t.current_players end as pool,
        (select coalesce(sum((data -> 'cents')::numeric), 0) * 0.01 from tournament_events
          where tournament_id = t.id and type = 'envelope-opened' and data -> 'victim' <> 'null')
          as opened,
        (select coalesce(sum(paid), 0) from tournament_knockouts where tournament_id = t.id) as won,
        (select coalesce(sum(amount), 0) from tournament_debts
          where tournament_id = t.id and kind in ('bounty', 'own-bounty')) as owed
      from tournaments t where t.mystery_bounty and ${IN_SCOPE}
    ) mystery
    where opened <> won or owed > pool or (ended_at is not null and owed < pool)`,

  'one-stack-goes-forward': `
    select format('%s has %s stacks for the final day of %s.', p.display_name, count(*), ${EVENT})
      as message
    from tournaments t join tournament_entries e on e.tournament_id = t.id
    join profiles p on p.id = e.user_id
    where ${IN_SCOPE} and t.days is not null and (e.status = 'qualified' or e.play_state ? 'finalDay')
    group by t.id, p.id having count(*) > 1`,

  'flight-pays-no-prize': `
    select format('Entry %s in %s won %s without reaching the final day.', e.id, ${EVENT}, e.prize)
      as message
    from tournaments t join tournament_entries e on e.tournament_id = t.id
    where ${IN_SCOPE} and t.days is not null and e.prize > 0 and not e.play_state ? 'finalDay'`,

  'round-ends-in-a-tie': `
    select format('Those who went out in round %s of %s are in %s different places.',
      d.round, ${EVENT}, count(distinct e.finish_position)) as message
    from private.round_tables d join tournaments t on t.id = d.tournament_id
    join tournament_entries e on (e.tournament_id, e.table_number) = (t.id, d.table_number)
    where ${IN_SCOPE} and e.play_state ? 'tiesFor' and not exists (
      select from private.disqualifications where tournament_id = t.id and user_id = e.user_id)
    group by t.id, d.round having count(distinct e.finish_position) > 1`,
} satisfies Checks;
