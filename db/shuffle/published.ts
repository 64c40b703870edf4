/** All that anybody may know of an event's shuffle. Nothing here reads the sealed secret. */
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

export interface Reveal {
  secret: string;
  /** Void ones included. */
  hands: number;
  handsHash: string;
}

export interface PublishedShuffle {
  commitment: string;
  /** Milliseconds since 1970. */
  committedAt: number;
  /** An earlier secret was lost before the start. */
  replaced: boolean;
  contributions: number;
  /** Null until the start. */
  contributionsHash: string | null;
  /** Null until the event has ended. */
  reveal: Reveal | null;
  /** The secret was lost after the start. */
  lost: boolean;
}

export interface ListedContribution {
  playerId: string;
  name: string;
  value: string;
}

export interface OwnPart {
  /** Null if the room holds none of theirs. */
  contribution: string | null;
  /** They first entered after the contributions were fixed. */
  late: boolean;
}

export async function findShuffle(sql: Sql, id: string): Promise<PublishedShuffle | null> {
  const [shuffle] = await sql<PublishedShuffle[]>`
    select commitment, (extract(epoch from committed_at) * 1000)::bigint as committed_at, replaced,
      contributions_hash, lost,
      (select count(*) from private.shuffle_contributions where tournament_id = ${id})
        as contributions,
      case when revealed_secret is not null then
        json_build_object('secret', revealed_secret, 'hands', hands, 'handsHash', hands_hash)
      end as reveal
    from private.shuffles where tournament_id = ${id}`;
  return shuffle ?? null;
}

/** Empty until they are fixed. The cursor counts the rows to skip, which never change by then. */
export async function listContributions(
  sql: Sql,
  id: string,
  request: PageRequest = {},
): Promise<Page<ListedContribution>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<ListedContribution[]>`
    select c.user_id as player_id, p.display_name as name, c.value
    from private.shuffle_contributions c
    join private.shuffles s using (tournament_id)
    join profiles p on p.id = c.user_id
    where c.tournament_id = ${id} and s.contributions_hash is not null
    order by c.user_id offset ${cursor ?? 0} limit ${limit + 1}`;
  return toPage(rows, limit, () => (cursor ?? 0) + limit);
}

/** Null for somebody who is not in the event. */
export async function findOwnPart(sql: Sql, id: string, userId: string): Promise<OwnPart | null> {
  const [own] = await sql<OwnPart[]>`
    select c.value as contribution, coalesce(s.last_entry_order < (
      select min(entry_order) from tournament_entries where registration_id = r.id), false) as late
    from tournament_registrations r
    join private.shuffles s using (tournament_id)
    left join private.shuffle_contributions c using (tournament_id, user_id)
    where r.tournament_id = ${id} and r.user_id = ${userId}`;
  return own ?? null;
}
