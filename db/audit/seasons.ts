import { COUNTS, NIGHT_COUNTS } from '../seasons/counting';
import { EVENT, IN_SCOPE, inScope, type Checks } from './check';
import { AS_ARCHIVED } from './integrity';

/** What the result `r` should have for its place and for attending, worked out apart from the engine. */
const forPlace = (entries: string): string => `(
  select floor((div(sum(case s.formula when 'linear' then (${entries} - nth + 1) * 100
      when 'square-root' then floor(sqrt(1000000::bigint * ${entries} / nth))::bigint
      else coalesce(own -> 'points' ->> (nth - 1), own ->> 'restPoints')::bigint end), tied)
    + s.attendance_points) * r.multiplier)
  from generate_series(r.place, r.place + tied - 1) as nth,
    coalesce((
      select size from jsonb_array_elements(s.points_table) as size
      where (size ->> 'fromEntries')::integer <= ${entries}
      order by (size ->> 'fromEntries')::integer desc limit 1), s.points_table -> 0) as own)`;

/** A table of seasons' rows, with only those of the seasons in scope. */
const scoped = (table: string): string => `(select * from ${table} where ${inScope('season_id')})`;
const RESULTS = scoped('private.season_results');
const STANDINGS = scoped('private.season_standings');

export const SEASON_CHECKS = {
  'season-scores-its-events': `
    with counted as (
      select s.id as season_id, t.id as tournament_id from private.seasons s, tournaments t
      where ${inScope('s.id')} and t.status = 'completed' and ${COUNTS}
    ), placed as (
      select c.season_id, c.tournament_id, e.user_id, min(coalesce(place_before, e.finish_position)) as place
      from counted c join tournament_entries e using (tournament_id)
      join profiles p on p.id = e.user_id and not p.is_bot
      left join ${AS_ARCHIVED} old on (old.season_id, old.entry_id) = (c.season_id, e.id)
      where e.finish_position is not null
      group by 1, 2, 3 having not bool_or(coalesce(was_disqualified, e.status = 'disqualified'))
    )
    select format('In %s, %s is scored for place %s in %s, and should be for %s.', s.name,
      p.display_name, coalesce(r.place::text, 'none'), ${EVENT}, coalesce(placed.place::text, 'none'))
      as message
    from placed full join ${RESULTS} r using (season_id, tournament_id, user_id)
    join private.seasons s on s.id = season_id join tournaments t on t.id = tournament_id
    join profiles p on p.id = user_id
    where r.place is distinct from placed.place`,

  'season-points-follow-formula': `
    with scored as (select distinct tournament_id from ${RESULTS} r),
    ties as (
      select r.season_id, tournament_id, coalesce(place_before, finish_position) as place,
        count(*)::integer as tied
      from (select distinct season_id, tournament_id from ${RESULTS} r) r
      join tournament_entries e using (tournament_id)
      left join ${AS_ARCHIVED} old on (old.season_id, old.entry_id) = (r.season_id, e.id)
      group by 1, 2, 3
    ), won as (
      select tournament_id, user_id, array_agg(ways) as sharers
      from tournament_knockouts join scored using (tournament_id) group by 1, 2
    )
    select format('In %s, %s has %s + %s hundredths of a point from %s, and the formula gives %s + %s.',
      s.name, p.display_name, r.place_points, r.knockout_points, ${EVENT}, for_place, for_knockouts)
      as message
    from ${RESULTS} r join ties using (season_id, tournament_id, place)
    left join won using (tournament_id, user_id)
    join private.seasons s on s.id = r.season_id join tournaments t on t.id = r.tournament_id
    join profiles p on p.id = r.user_id,
      lateral (select ${forPlace('t.current_players')} as for_place) shared,
      lateral (
        select floor(coalesce(sum(s.knockout_points / among), 0) * r.multiplier) as for_knockouts,
          count(*) as knockouts
        from unnest(sharers) as among) split
    where (r.place_points, r.knockout_points, r.knockouts) <> (for_place, for_knockouts, split.knockouts)`,

  'season-uses-the-multiplier': `
    select distinct format('%s scored %s with a multiplier of %s, and the event has %s.', s.name,
      coalesce(t.name, n.name), r.multiplier, coalesce(t.points_multiplier, n.points_multiplier)) as message
    from ${RESULTS} r join private.seasons s on s.id = r.season_id
    left join tournaments t on t.id = r.tournament_id and s.closed_at is null
    left join private.imported_nights n on n.id = r.night_id
    where r.multiplier <> coalesce(t.points_multiplier, n.points_multiplier)`,

  'season-scores-its-imports': `
    with best as (
      select distinct on (night_id, user_id) n.season_id, night_id, user_id, place, given_points,
        count(*) over (partition by night_id, place)::integer as tied,
        sum(knockouts) over (partition by night_id, user_id) as knockouts
      from private.seasons s join private.imported_nights n on ${NIGHT_COUNTS}
      join private.imported_entries e on e.night_id = n.id
      where ${inScope('s.id')}
      order by night_id, user_id, place, e.position
    )
    select format('In %s, the points of %s differ from the imported result of %s.', s.name,
      p.display_name, concat_ws(' ', nullif(n.name, ''), n.day)) as message
    from best full join ${RESULTS} r using (season_id, night_id, user_id)
    join private.imported_nights n on n.id = night_id
    join private.seasons s on s.id = n.season_id join profiles p on p.id = user_id
    where (r.place, r.knockouts, r.place_points, r.knockout_points) is distinct from (
      best.place, best.knockouts, coalesce(given_points, ${forPlace('n.entries')}),
      case when given_points is null then floor(best.knockouts * s.knockout_points * r.multiplier) else 0 end)`,

  // Closing drops the totals of those who had deleted their accounts.
  'season-totals-add-up': `
    with parts as (
      select season_id, user_id, place_points + knockout_points as points, place,
        row_number() over (partition by season_id, user_id order by place_points + knockout_points desc)
          as nth
      from ${RESULTS} r
      union all select season_id, user_id, points, null, 0 from ${scoped('private.season_adjustments')} a
    ), due as (
      select season_id, user_id, sum(points) filter (where nth <= coalesce(best_of, nth)) as points,
        count(place) as played, count(*) filter (where place = 1) as wins,
        coalesce(max(points) filter (where nth = 1), 0) as best_result
      from parts join private.seasons s on s.id = season_id group by 1, 2
    )
    select format('The totals of %s in %s differ from their results and adjustments.',
      p.display_name, s.name) as message
    from due full join ${STANDINGS} g using (season_id, user_id)
    join private.seasons s on s.id = season_id join profiles p on p.id = user_id
    where (g.points, g.played, g.wins, g.best_result)
        is distinct from (due.points, due.played, due.wins, due.best_result)
      and not (g.points is null and s.closed_at is not null and p.status = 'deleted')`,

  'season-archive-is-in-order': `
    select format('In %s, %s is archived in place %s, and the points make it %s.', s.name,
      p.display_name, coalesce(g.place::text, 'none'), earned) as message
    from (
      select *, rank() over (partition by season_id order by points desc, wins desc, best_result desc)
        as earned
      from ${STANDINGS} g) g
    join private.seasons s on s.id = g.season_id join profiles p on p.id = g.user_id
    where case when s.closed_at is null then g.place is not null
      else (g.place, g.qualified) is distinct from (earned, earned <= s.ticket_places and g.points > 0)
      end`,

  'season-winner-has-one-ticket': `
    with given as (
      select k.season_id, coalesce(member_id, k.user_id) as user_id,
        -- A guest's ticket is replaced when their results go to a member.
        count(*) filter (where k.good_for = s.final_id and (member_id is null or k.status <> 'revoked'
          or not exists (select from tickets where user_id = member_id and good_for = k.good_for))) as tickets
      from tickets k join private.seasons s on s.id = k.season_id
      left join private.given_guests on guest_id = k.user_id group by 1, 2
    )
    select format('%s %s in %s, and was given %s tickets to its final.', p.display_name,
      case when qualified then 'qualified' else 'did not qualify' end, s.name, coalesce(tickets, 0))
      as message
    from given full join (select * from private.season_standings where qualified) g
      using (season_id, user_id)
    join private.seasons s on s.id = season_id join profiles p on p.id = user_id
    where qualified is null or tickets > 1 or (coalesce(tickets, 0) = 0 and p.status <> 'deleted')`,

  'season-ticket-is-for-its-final': `
    select format('Ticket %s is good for %s only, and %s.', k.id, ${EVENT}, case
      when strayed then 'paid for another event' else 'is still held after it' end) as message
    from tickets k join tournaments t on t.id = k.good_for,
      lateral (select exists (
        select from ledger_transfers
        where ticket_id = k.id and kind = 'entry' and tournament_id <> k.good_for) as strayed) used
    where (${inScope('k.id')} or ${IN_SCOPE})
      and (strayed or (k.status = 'held' and t.settled_at is not null))`,
} satisfies Checks;
