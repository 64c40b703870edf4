import { EVENT, type Checks } from './check';

/** Each chop, with its shares summed up and the prizes that it divided. */
const CHOPS = `(
  select c.*, s.*, l.*
  from tournament_chops c join tournaments t on t.id = c.tournament_id,
    lateral (
      select count(*) as players, coalesce(sum(amount), 0) as shared,
        min(amount) as least_share, max(amount) as most_share
      from tournament_chop_shares where tournament_id = c.tournament_id) s,
    lateral (
      select coalesce(sum(prize), 0) as prizes, max(prize) as first_prize, min(prize) as last_prize,
        sum(prize) filter (where place = 1) as second_prize
      from generate_series(0, s.players::integer - 1) place, lateral (
        select coalesce((t.prize_ladder -> 'prizesCents' ->> place)::numeric, 0) * 0.01 as prize) rung) l)`;

export const CHOP_CHECKS = {
  'deal-divides-the-prizes-left': `
    select format('The deal in %s shares %s and leaves %s to play for, from prizes of %s.',
      ${EVENT}, shared, play_for, prizes) as message
    from ${CHOPS} c join tournaments t on t.id = c.tournament_id
    where players < 2 or shared + play_for <> prizes or play_for > first_prize - second_prize`,

  // No method gives more than first prize or less than the last, or less to the larger stack.
  'deal-follows-its-method': `
    select format('The shares of the deal in %s are not what the method "%s" gives.', ${EVENT}, method)
      as message
    from ${CHOPS} c join tournaments t on t.id = c.tournament_id
    where least_share < last_prize or most_share > first_prize - play_for
      or (method = 'equal' and most_share - least_share > 0.01)
      or exists (
        select from tournament_chop_shares a join tournament_chop_shares b using (tournament_id)
        where tournament_id = t.id and a.amount < b.amount - case when a.stack > b.stack then 0 else 0.01 end
          and a.stack >= b.stack)`,

  // The sum left to play for goes to first place, or by chips in a cancelled event.
  'prize-follows-deal': `
    select format('Entry %s in %s won %s in place %s, and its share of the deal is %s.',
      e.id, ${EVENT}, e.prize, e.finish_position, coalesce(s.amount::text, 'missing')) as message
    from tournament_chops c
    join tournaments t on t.id = c.tournament_id
    join tournament_entries e on e.tournament_id = t.id and e.finish_position is not null
    left join tournament_chop_shares s on s.entry_id = e.id
    where (s.entry_id is not null) <> (e.finish_position <= (
        select count(*) from tournament_chop_shares where tournament_id = t.id))
      or (s.entry_id is not null and e.seat_won)
      or e.prize - s.amount not between 0
        and case when e.finish_position = 1 or t.status = 'cancelled' then c.play_for else 0 end`,
} satisfies Checks;
