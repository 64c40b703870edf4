import type postgres from 'postgres';
import type { TournamentStatus, TournamentType } from '../../engine/event/kinds';
import type { Cents } from '../../engine/units';
import { fromCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { containing } from '../text';
import { selectListings, type Listing } from './listing';

export interface LobbyQuery extends PageRequest {
  viewerId?: string | null;
  type?: TournamentType;
  /** All of them, if left out. */
  statuses?: readonly TournamentStatus[];
  /** Only those that take entries now, late ones included. */
  openOnly?: boolean;
  /** The buy-in plus the fee. */
  minCostCents?: Cents;
  maxCostCents?: Cents;
  search?: string;
  /** Only those that the viewer has entered. */
  mine?: boolean;
}

/** Those in play, then those to come by start, then sit-and-gos, then the finished, latest first. */
export async function listTournaments(sql: Sql, query: LobbyQuery = {}): Promise<Page<Listing>> {
  const { viewerId = null } = query;
  const { cursor, limit } = pageBounds(query);
  const offset = cursor ?? 0;
  const filters = filtersOf(sql, query);

  // In two parts, so that only as many finished events are read as the page can reach.
  const listings = await selectListings(
    sql,
    viewerId,
    sql`
      where t.id in (
        (select id from tournaments where ended_at is null ${filters})
        union all
        (select id from tournaments where ended_at is not null ${filters}
          order by ended_at desc, id desc limit ${offset + limit + 1}))
      order by t.ended_at desc nulls first, t.status = 'registering' and t.ended_at is null,
        case when t.ended_at is null then t.starts_at end,
        case when t.ended_at is null then t.created_at end, t.id desc
      limit ${limit + 1} offset ${offset}`,
  );
  return toPage(listings, limit, () => offset + limit);
}

/** In an order that never changes, so that a walk through the pages meets each event once. */
export async function listNewestTournaments(
  sql: Sql,
  { cursor, ...query }: Omit<LobbyQuery, 'cursor'> & { cursor?: string },
): Promise<Page<Listing, string>> {
  const { limit } = pageBounds(query);
  const after = cursor
    ? sql`and (created_at, id) < (select created_at, id from tournaments where id = ${cursor})`
    : sql``;
  const listings = await selectListings(
    sql,
    query.viewerId ?? null,
    sql`
      where t.id in (
        select id from tournaments where true ${filtersOf(sql, query)} ${after}
        order by created_at desc, id desc limit ${limit + 1})
      order by t.created_at desc, t.id desc`,
  );
  return toPage(listings, limit, (last) => last.id);
}

function filtersOf(sql: Sql, query: Omit<LobbyQuery, 'cursor'>): postgres.Fragment {
  const { viewerId = null, type, statuses, minCostCents, maxCostCents, search } = query;
  const none = sql``;
  return sql`
    ${type ? sql`and type = ${type}` : none}
    ${statuses ? sql`and status = any(${[...statuses]})` : none}
    ${query.openOnly ? sql`and registration_open and ended_at is null` : none}
    ${minCostCents === undefined ? none : sql`and buy_in + entry_fee >= ${fromCents(minCostCents)}`}
    ${maxCostCents === undefined ? none : sql`and buy_in + entry_fee <= ${fromCents(maxCostCents)}`}
    ${search ? sql`and name ilike ${containing(search)}` : none}
    ${query.mine ? sql`and id in (select tournament_id from tournament_registrations where user_id = ${viewerId})` : none}
    and not practice`;
}
