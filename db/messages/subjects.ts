/** The names, places and addresses that are read when a message is sent. None of it is a card. */

import type postgres from 'postgres';
import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';

/** Over all of a player's entries. */
export interface Winnings {
  prizeCents: Cents;
  /** The prize is a satellite's seat. */
  seatWon: boolean;
  bountiesCents: Cents;
}

type Stored<Part> = Omit<Part, 'prizeCents' | 'bountiesCents'> &
  Record<'prize' | 'bounties', string>;

/** Joins `won.seat_won` and `won.bounties` to the registration `r`. */
function joinWinnings(sql: Sql): postgres.Fragment {
  return sql`
    cross join lateral (
      select coalesce(bool_or(own.seat_won), false) as seat_won,
        coalesce(sum((select sum(amount) from tournament_debts
          where entry_id = own.id and kind in ('bounty', 'own-bounty'))), 0) as bounties
      from tournament_entries own where own.registration_id = r.id
    ) won`;
}

export interface NamedPlayer extends Winnings {
  id: string;
  name: string;
  /** Null until it is final. */
  place: number | null;
}

/** By place and then by time of entry: those whom the message names, or else all of its event's. */
export async function listPlayersOf(
  sql: Sql,
  messageId: number,
  limit: number,
): Promise<{ players: NamedPlayer[]; total: number }> {
  const rows = await sql<(Stored<NamedPlayer> & { total: number })[]>`
    select p.id, p.display_name as name, r.finish_position as place, r.prize_won as prize, r.total,
      won.seat_won, won.bounties
    from (
      select r.id, r.user_id, r.finish_position, r.prize_won, r.registered_at, count(*) over () as total
      from private.messages m join tournament_registrations r using (tournament_id)
      where m.id = ${messageId} and (m.user_ids is null or r.user_id = any(m.user_ids))
        and (m.kind <> 'starts-soon' or not exists (
          select from tournament_entries where registration_id = r.id and flight > 1))
      order by r.finish_position, r.registered_at, r.user_id limit ${limit}
    ) r join profiles p on p.id = r.user_id ${joinWinnings(sql)}
    order by r.finish_position, r.registered_at, r.user_id`;
  return {
    players: rows.map(({ id, name, place, prize, seatWon, bounties }) => ({
      id,
      name,
      place,
      seatWon,
      bountiesCents: toCents(bounties),
      prizeCents: toCents(prize),
    })),
    total: rows[0]?.total ?? 0,
  };
}

/** How a member stands in an event, over all of their entries. */
export interface OwnPart extends Winnings {
  stillIn: boolean;
  sittingOut: boolean;
  place: number | null;
}

export async function readOwnParts(
  sql: Sql,
  tournamentId: string,
  userIds: string[],
): Promise<Map<string, OwnPart>> {
  const rows = await sql<(Stored<OwnPart> & { userId: string })[]>`
    select r.user_id, bool_or(e.status not in ('out', 'disqualified', 'removed')) as still_in,
      bool_or(e.status = 'playing' and e.play_state ->> 'sittingOut' is not null) as sitting_out,
      r.finish_position as place, r.prize_won as prize, won.seat_won, won.bounties
    from tournament_registrations r join tournament_entries e on e.registration_id = r.id
    ${joinWinnings(sql)}
    where r.tournament_id = ${tournamentId} and r.user_id = any(${userIds}::uuid[])
    group by r.id, won.seat_won, won.bounties`;
  return new Map(
    rows.map(({ userId, prize, bounties, ...own }) => [
      userId,
      { ...own, prizeCents: toCents(prize), bountiesCents: toCents(bounties) },
    ]),
  );
}

export async function readMailboxes(sql: Sql, userIds: string[]): Promise<Map<string, string>> {
  const users = await sql<{ id: string; email: string | null }[]>`
    select id, email from auth.users where id = any(${userIds}::uuid[])`;
  return new Map(users.flatMap(({ id, email }) => (email ? [[id, email]] : [])));
}
