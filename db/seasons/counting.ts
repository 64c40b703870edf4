/** Which events count, as conditions on a season `s` and a tournament `t`. */

/** A sit-and-go that waits for players could start at any moment. */
export const STARTS = 'coalesce(t.starts_at, t.started_at, now())';

export const IN_DATES = `(${STARTS} >= s.starts_at and ${STARTS} < s.ends_at
  and t.id is distinct from s.final_id and t.status <> 'cancelled' and not t.practice)`;

/** Null unless an admin has said. */
export const CHOSEN = `(
  select counts from private.season_choices where season_id = s.id and tournament_id = t.id)`;

/** An event that can still reach the minimum has the benefit of the doubt. */
export const BY_RULE = `(t.type = any(s.event_types) and s.min_entries <= case
  when t.registration_open then coalesce(t.max_players, s.min_entries) else t.current_players end)`;

/** In a closed season, only what was scored counts. */
export const COUNTS = `(case when s.closed_at is null
  then ${IN_DATES} and coalesce(${CHOSEN}, ${BY_RULE})
  else exists (select from private.season_results where season_id = s.id and tournament_id = t.id)
  end)`;

/** An imported night `n` counts while it is in the season's dates. One with no date always does. */
export const NIGHT_COUNTS = `(n.season_id = s.id
  and coalesce(n.day between s.first_day and s.last_day, true))`;

/**
 * To follow a result `r` of the season `s`: its event or imported night, as `e`. These are in the
 * order of `at`, `position` and `id`, so a night with no date is at the season's start.
 */
export const WITH_ITS_EVENT = `
  left join tournaments t on t.id = r.tournament_id
  left join private.imported_nights n on n.id = r.night_id
  cross join lateral (
    select r.event_id as id, n.id is not null as imported, coalesce(t.name, n.name) as name,
      coalesce(t.starts_at, t.started_at, n.day::timestamp at time zone s.time_zone, s.starts_at) as at,
      coalesce(n.position, 0) as position, coalesce(t.current_players, n.entries) as entries,
      to_char(coalesce(coalesce(t.starts_at, t.started_at) at time zone s.time_zone, n.day), 'YYYY-MM-DD')
        as day) e`;

/** To follow the season `s`: each event or night that has given points in it, as `e`. */
export const WITH_SCORED_EVENTS = `
  cross join lateral (
    select distinct event_id, tournament_id, night_id from private.season_results where season_id = s.id) r
  ${WITH_ITS_EVENT}`;
