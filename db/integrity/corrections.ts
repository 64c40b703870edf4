import type { FinishedEntry, Placing } from '../../engine/integrity/correct-results';
import { must } from '../../engine/invariant';
import type { Ladder, PrizePlan } from '../../engine/prizes/plan';
import type { Points } from '../../engine/seasons/points';
import type { PlayerRef } from '../../engine/tournament/player';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Whose } from '../hands/read';
import type { NamedMember } from '../members/search';
import { RESULTS } from '../play/write-seating';
import type { Sql } from '../pool';

export interface ResultRow extends FinishedEntry, PlayerRef {
  disqualified: boolean;
  /** The house paid for the entry, which is a bot's or a guest's. */
  house: boolean;
}

export interface Correction {
  entry: ResultRow;
  after: Placing;
  shortfallCents: Cents;
}

/** The ticket that an entry's seat became. */
export interface SeatTicket {
  id: string;
  status: 'held' | 'spent' | 'revoked';
  /** It has paid for an event that is not over, and so could yet come back as a refund. */
  inUse: boolean;
}

export interface SeasonScore {
  seasonId: string;
  seasonName: string;
  closed: boolean;
  playerId: string;
  points: Points;
}

/** The ladder, and every entry that has a place. */
export async function readResults(
  sql: Sql,
  tournamentId: string,
): Promise<{ ladder: Ladder; plan: PrizePlan; entries: ResultRow[] }> {
  const [event] = await sql<{ ladder: Ladder | null; plan: PrizePlan }[]>`
    select prize_ladder as ladder, prize_plan as plan from tournaments where id = ${tournamentId}`;
  const rows = await sql<(Omit<ResultRow, 'prizeCents'> & { prize: string })[]>`
    select e.id as entry_id, p.id as player_id, p.display_name as name, p.is_bot as bot,
      p.is_bot or e.guest_id is not null as house, e.entry_order as order, e.finish_position as place, e.prize, e.seat_won,
      e.status = 'disqualified' as disqualified,
      e.flight is not null and e.play_state -> 'finalDay' is null as out_in_flight,
      exists (select from tournament_chop_shares where entry_id = e.id) as in_deal,
      exists (
        select from private.disqualifications where tournament_id = e.tournament_id and user_id = p.id
      ) as struck_out
    from tournament_entries e join profiles p on p.id = e.user_id
    where e.tournament_id = ${tournamentId} and e.finish_position is not null
    order by e.finish_position, e.entry_order`;
  return {
    ladder: must(event?.ladder, 'a completed event has a ladder'),
    plan: must(event).plan,
    entries: rows.map(({ prize, ...row }) => ({ ...row, prizeCents: toCents(prize) })),
  };
}

export async function findSeatTicket(sql: Sql, entryId: string): Promise<SeatTicket | null> {
  const [ticket] = await sql<SeatTicket[]>`
    select k.id, k.status, k.status = 'spent' and (
        select t.settled_at is null from ledger_transfers used join tournaments t on t.id = used.tournament_id
        where used.ticket_id = k.id and used.kind = 'entry' order by used.id desc limit 1) as in_use
    from ledger_transfers l join tickets k on k.id = l.ticket_id
    where l.entry_id = ${entryId} and l.kind in ('seat', 'correction') order by l.id desc limit 1`;
  return ticket ?? null;
}

/** What the event has earned each player, in every season that has scored it. */
export function listSeasonScores(sql: Sql, tournamentId: string): Promise<SeasonScore[]> {
  return sql<SeasonScore[]>`
    select s.id as season_id, s.name as season_name, s.closed_at is not null as closed,
      r.user_id as player_id, r.place_points + r.knockout_points as points
    from private.season_results r join private.seasons s on s.id = r.season_id
    where r.tournament_id = ${tournamentId} order by s.starts_at, s.id, r.place, r.user_id`;
}

export async function insertDisqualification(
  tx: Sql,
  { tournamentId, playerId }: Whose,
  closedSeasonIds: string[],
): Promise<number> {
  const [made] = await tx<{ id: number }[]>`
    insert into private.disqualifications (tournament_id, user_id, closed_season_ids)
    values (${tournamentId}, ${playerId}, ${closedSeasonIds}::uuid[]) returning id`;
  return must(made).id;
}

/** Records each change, and makes it to the entry and to its registration's copy. */
export async function storeCorrections(
  tx: Sql,
  disqualificationId: number,
  { tournamentId, playerId }: Whose,
  { ladder, corrections }: { ladder: Ladder; corrections: Correction[] },
): Promise<void> {
  const rows = corrections.map(({ entry, after, shortfallCents }) => ({
    id: entry.entryId,
    place: after.place,
    prize: fromCents(after.prizeCents),
    seat: after.seatWon,
    shortfall: fromCents(shortfallCents),
  }));
  await tx`
    with given as (
      select * from json_to_recordset(${JSON.stringify(rows)}::text::json)
        as given (id uuid, place integer, prize numeric, seat boolean, shortfall numeric)
    ), recorded as (
      insert into private.corrections (disqualification_id, entry_id, was_disqualified, place_before,
        place_after, prize_before, prize_after, seat_before, seat_after, shortfall)
      select ${disqualificationId}, e.id, e.status = 'disqualified', e.finish_position, given.place,
        e.prize, given.prize, e.seat_won, given.seat, given.shortfall
      from given join tournament_entries e using (id)
    )
    update tournament_entries e
    set finish_position = given.place, out_order = t.current_players - given.place + 1,
      prize = given.prize, seat_won = given.seat,
      status = case when e.user_id = ${playerId} then 'disqualified' else e.status end
    from given, tournaments t where e.id = given.id and t.id = e.tournament_id`;
  const players = corrections.map(({ entry }) => ({
    tournament: tournamentId,
    player: entry.playerId,
  }));
  await RESULTS.store(tx, JSON.stringify(players));
  await tx`
    update tournaments set prize_ladder = ${JSON.stringify(ladder)}::text::jsonb where id = ${tournamentId}`;
}

/** Those who have been disqualified from the event since its finish, the earliest first. */
export function listDisqualified(sql: Sql, tournamentId: string): Promise<NamedMember[]> {
  return sql<NamedMember[]>`
    select p.id, p.display_name as name from private.disqualifications d join profiles p on p.id = d.user_id
    where d.tournament_id = ${tournamentId} order by d.id`;
}
