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
 * The events and imported nights that have given points in the season `s`, to join laterally. They
 * are in the order of `at`, `position` and `id`, so a night with no date is at the season's start.
 */
export const SCORED = `(
  select t.id, false as imported, t.name, ${STARTS} as at, 0 as position,
    to_char(${STARTS} at time zone s.time_zone, 'YYYY-MM-DD') as day, t.current_players as entries
  from tournaments t
  where t.id in (select tournament_id from private.season_results where season_id = s.id)
  union all
  select n.id, true, n.name, coalesce(n.day::timestamp at time zone s.time_zone, s.starts_at),
    n.position, to_char(n.day, 'YYYY-MM-DD'), n.entries
  from private.imported_nights n where ${NIGHT_COUNTS})`;
