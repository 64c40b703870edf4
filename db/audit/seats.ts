import { EVENT, IN_SCOPE, ROW_IN_SCOPE, type Checks } from './check';

export const SEAT_CHECKS = {
  // Stacks are as of each table's last finished hand, so none of the chips are in a pot. In person
  // they are only the latest counts.
  'chips-add-up': `
    select format('%s has %s chips in stacks and %s removed, with %s issued to %s entries of %s%s.',
      ${EVENT}, chips, coalesce(g.chips_removed, 0), coalesce(g.chips_issued, 0), seated,
      t.starting_stack, ' that bought ' || nullif(bought, 0) || ' more') as message
    from tournaments t left join tournament_progress g on g.tournament_id = t.id,
      lateral (
        select coalesce(sum(stack), 0) as chips,
          count(*) filter (where status not in ('waiting', 'withdrawn')) as seated
        from tournament_entries where tournament_id = t.id
      ) field,
      lateral (
        select coalesce(sum(chips), 0) as bought from tournament_purchases
        where tournament_id = t.id and status = 'used'
      ) sale
    where ${IN_SCOPE} and ((chips <> coalesce(g.chips_issued - g.chips_removed, 0) and t.event_format <> 'in_person')
      or coalesce(g.chips_issued, 0) <> seated * t.starting_stack + bought)`,

  'player-has-a-seat': `
    select format('Entry %s in %s is %s, at table %s, seat %s.', e.id, ${EVENT}, e.status,
      coalesce(e.table_number::text, 'none'), coalesce(e.seat_number::text, 'none')) as message
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    left join tournament_tables b
      on b.tournament_id = t.id and b.table_number = e.table_number and b.status <> 'closed'
    where ${IN_SCOPE} and case e.status
      when 'playing' then b.id is null or t.ended_at is not null
        or coalesce(e.seat_number, 0) not between 1 and t.seats_per_table
      else e.seat_number is not null end`,

  'seat-has-one-player': `
    select format('In %s, %s players are in seat %s at table %s.',
      ${EVENT}, count(*), e.seat_number, e.table_number) as message
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where e.status = 'playing' and ${IN_SCOPE}
    group by t.id, e.table_number, e.seat_number having count(*) > 1`,

  'player-is-in-once': `
    select format('%s is in %s %s times at once.', p.display_name, ${EVENT}, count(*)) as message
    from tournament_entries e
    join tournaments t on t.id = e.tournament_id join profiles p on p.id = e.user_id
    where e.status in ('waiting', 'playing') and ${IN_SCOPE} group by t.id, p.id having count(*) > 1`,

  'table-copies-entries': `
    with copied as (
      select tournament_id, table_number, seat as seat_number, user_id, stack
      from tournament_tables, jsonb_to_recordset(players) as p (seat smallint, user_id uuid, stack bigint)
      where ${ROW_IN_SCOPE}
    ), seated as (
      select tournament_id, table_number, seat_number, user_id, stack
      from tournament_entries where status = 'playing' and ${ROW_IN_SCOPE}
    )
    select distinct format('The seating of table %s in %s differs from the entries at seat %s.',
      table_number, ${EVENT}, seat_number) as message
    from ((table copied except all table seated) union all (table seated except all table copied)) odd
    join tournaments t on t.id = odd.tournament_id`,

  'registration-copies-entries': `
    with entered as (
      select e.tournament_id, e.user_id, min(e.finish_position) as best, sum(e.prize) as won,
        max(e.stack) filter (where e.status = 'playing') as stack,
        max(e.table_number) filter (where e.status = 'playing') as table_number,
        max(e.seat_number) as seat_number
      from tournament_entries e where e.status <> 'withdrawn' and ${ROW_IN_SCOPE}
      group by e.tournament_id, e.user_id
    )
    select format('The registration of %s in %s differs from their entries.',
      p.display_name, ${EVENT}) as message
    from (select * from tournament_registrations where ${ROW_IN_SCOPE}) r
    left join tournament_tables b on b.id = r.table_id
    full join entered e on (e.tournament_id, e.user_id) = (r.tournament_id, r.user_id)
    join tournaments t on t.id = coalesce(r.tournament_id, e.tournament_id)
    join profiles p on p.id = coalesce(r.user_id, e.user_id)
    where r.current_stack <> e.stack
      or (r.finish_position, r.prize_won, b.table_number, r.seat_number)
        is distinct from (e.best, e.won, e.table_number, e.seat_number)`,
} satisfies Checks;
