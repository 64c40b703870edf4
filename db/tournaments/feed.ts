import type { FeedEvent, FeedItem } from '../../engine/tournament/feed';
import { withNames } from '../../engine/tournament/floor/notes';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

/**
 * Only under the tournament's lock, and only before the start or after the end: in play the host
 * numbers the feed, and takes a `note` command.
 */
export async function appendFeed(tx: Sql, tournamentId: string, event: FeedEvent): Promise<void> {
  await tx`
    insert into tournament_events (tournament_id, number, type, data)
    select ${tournamentId}, coalesce(max(number), 0) + 1, ${event.type},
      ${JSON.stringify(event)}::text::jsonb
    from tournament_events where tournament_id = ${tournamentId}`;
}

/** Newest first, with today's names. The cursor is an item's number, and the page starts just before it. */
export async function readFeed(
  sql: Sql,
  tournamentId: string,
  request: PageRequest = {},
): Promise<Page<FeedItem>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await sql<
    { number: number; createdAt: Date; data: FeedEvent; names: Record<string, string> | null }[]
  >`
    select number, created_at, data, (
        select json_object_agg(id, display_name) from profiles where id = any(array(
          select (jsonb_path_query(data, 'strict $.**.playerId', silent => true) #>> '{}')::uuid))
      ) as names
    from tournament_events
    where tournament_id = ${tournamentId} ${cursor === null ? sql`` : sql`and number < ${cursor}::bigint`}
    order by number desc limit ${limit + 1}`;
  const items = rows.map(({ number, createdAt, data, names }) => ({
    number,
    at: createdAt.getTime(),
    event: names ? withNames(data, names) : data,
  }));
  return toPage(items, limit, (last) => last.number);
}
