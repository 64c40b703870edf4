import { EVENT, IN_SCOPE, inScope, TRANSFER_IN_SCOPE, type Checks } from './check';

/** Each corrected entry as it was first paid. */
export const FIRST_PAID = `(
  select distinct on (entry_id) entry_id, prize_before, seat_before
  from private.corrections order by entry_id, disqualification_id)`;

/** Each entry that was corrected after a season had closed, as that season scored it. */
export const AS_ARCHIVED = `(
  select distinct on (season_id, entry_id) season_id, entry_id, place_before, was_disqualified
  from private.corrections c join private.disqualifications d on d.id = c.disqualification_id,
    unnest(d.closed_season_ids) as season_id
  order by season_id, entry_id, d.id)`;

export const INTEGRITY_CHECKS = {
  'corrections-lead-to-results': `
    select format('A correction left entry %s in %s in place %s with %s, and it went on from place %s with %s.',
      entry_id, ${EVENT}, place_after, prize_after, next_place, next_prize) as message
    from (
      select c.*, e.tournament_id, lead(place_before, 1, e.finish_position) over later as next_place,
        lead(prize_before, 1, e.prize) over later as next_prize,
        lead(seat_before, 1, e.seat_won) over later as next_seat
      from private.corrections c join tournament_entries e on e.id = c.entry_id
      where ${inScope('e.tournament_id')}
      window later as (partition by entry_id order by disqualification_id)
    ) step join tournaments t on t.id = step.tournament_id
    where (place_after, prize_after, seat_after) is distinct from (next_place, next_prize, next_seat)`,

  'correction-is-posted': `
    with posted as (
      select l.cause, l.entry_id, coalesce(sum(p.amount) filter (where p.account = 'pool'), 0) as pool,
        coalesce(sum(p.amount) filter (where p.account = 'grants'), 0) as house
      from ledger_transfers l join ledger_postings p on p.transfer_id = l.id
      where l.kind = 'correction' and ${TRANSFER_IN_SCOPE} group by l.id
    ), due as (
      select format('correction:%s:%s', disqualification_id, entry_id) as cause, entry_id,
        prize_after - prize_before as change, shortfall
      from private.corrections left join tournament_entries e on e.id = entry_id
      left join tournaments t on t.id = e.tournament_id
      where t.recorded_only is not true and ${IN_SCOPE}
    )
    select format('The prize of entry %s was corrected by %s, with %s from the house. The ledger has %s and %s.',
      entry_id, coalesce(change, 0), coalesce(shortfall, 0), coalesce(-pool, 0), coalesce(-house, 0))
      as message
    from due full join posted using (cause, entry_id)
    where (coalesce(change, 0), coalesce(shortfall, 0)) <> (coalesce(-pool, 0), coalesce(-house, 0))`,

  'disqualified-wins-nothing': `
    select format('%s was disqualified after %s, and entry %s is %s with a prize of %s.',
      p.display_name, ${EVENT}, e.id, e.status, e.prize) as message
    from private.disqualifications d join tournaments t on t.id = d.tournament_id
    join profiles p on p.id = d.user_id
    join tournament_entries e on (e.tournament_id, e.user_id) = (t.id, p.id) and e.finish_position is not null
    where ${IN_SCOPE} and (e.status <> 'disqualified' or e.prize > 0)`,

  'case-is-closed-by-another': `
    select format('Case %s was handled by somebody whom it is about.', number) as message
    from private.cases c where closed_by = any(subject_ids) or exists (
      select from private.case_notes where case_number = c.number and author_id = any(c.subject_ids))`,

  'only-finished-events-are-tallied': `
    select format('%s has not ended, but its folded cards have been counted.', ${EVENT}) as message
    from private.tallied_events d join tournaments t on t.id = d.tournament_id where t.ended_at is null`,

  'broadcast-was-announced': `
    select format('%s is not streamable, but has hands for a broadcast.', ${EVENT}) as message
    from tournaments t
    where ${IN_SCOPE} and not t.streamable
      and exists (select from private.featured_hands where tournament_id = t.id)`,
} satisfies Checks;
