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
