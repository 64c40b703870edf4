/** The names, places and addresses that are read when a message is sent. None of it is a card. */

import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';

export interface NamedPlayer {
  id: string;
  name: string;
  /** Null until it is final. */
  place: number | null;
  prizeCents: Cents;
}

/** By place and then by time of entry: those whom the message names, or else all of its event's. */
export async function listPlayersOf(
  sql: Sql,
  messageId: number,
  limit: number,
): Promise<{ players: NamedPlayer[]; total: number }> {
  const rows = await sql<(Omit<NamedPlayer, 'prizeCents'> & { prize: string; total: number })[]>`
    select p.id, p.display_name as name, r.finish_position as place, r.prize_won as prize, r.total
    from (
      select r.user_id, r.finish_position, r.prize_won, r.registered_at, count(*) over () as total
      from private.messages m join tournament_registrations r using (tournament_id)
      where m.id = ${messageId} and (m.user_ids is null or r.user_id = any(m.user_ids))
      order by r.finish_position, r.registered_at, r.user_id limit ${limit}
    ) r join profiles p on p.id = r.user_id
    order by r.finish_position, r.registered_at, r.user_id`;
  return {
    players: rows.map(({ id, name, place, prize }) => ({
      id,
      name,
      place,
      prizeCents: toCents(prize),
    })),
    total: rows[0]?.total ?? 0,
  };
}

/** How a member stands in an event, over all of their entries. */
export interface OwnPart {
  stillIn: boolean;
  sittingOut: boolean;
  place: number | null;
  prizeCents: Cents;
}

export async function readOwnParts(
  sql: Sql,
  tournamentId: string,
  userIds: string[],
): Promise<Map<string, OwnPart>> {
  const rows = await sql<(Omit<OwnPart, 'prizeCents'> & { userId: string; prize: string })[]>`
    select r.user_id, bool_or(e.status not in ('out', 'disqualified', 'removed')) as still_in,
      bool_or(e.status = 'playing' and e.play_state ->> 'sittingOut' is not null) as sitting_out,
      r.finish_position as place, r.prize_won as prize
    from tournament_registrations r join tournament_entries e on e.registration_id = r.id
    where r.tournament_id = ${tournamentId} and r.user_id = any(${userIds}::uuid[])
    group by r.id`;
  return new Map(
    rows.map(({ userId, prize, ...own }) => [userId, { ...own, prizeCents: toCents(prize) }]),
  );
}

export async function readMailboxes(sql: Sql, userIds: string[]): Promise<Map<string, string>> {
  const users = await sql<{ id: string; email: string | null }[]>`
    select id, email from auth.users where id = any(${userIds}::uuid[])`;
  return new Map(users.flatMap(({ id, email }) => (email ? [[id, email]] : [])));
}
