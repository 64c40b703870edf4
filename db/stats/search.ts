import { unpackCards } from '../../engine/cards/deck';
import { visibleCards } from '../../engine/hand/view';
import { must } from '../../engine/invariant';
import type { Position } from '../../engine/stats/breakdown';
import { fitsAny, type CardPattern } from '../../engine/stats/card-search';
import type { Chips } from '../../engine/units';
import type { Sealer } from '../../runtime/sealing';
import { asSeenBy, openHandCards, selectHands, type StoredHand } from '../hands/stored-hand';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';

export const RESULTS = ['won', 'lost', 'showdown', 'played'] as const;
export const ORDERS = ['newest', 'pot'] as const;

export interface HandSearch extends PageRequest {
  tournamentId?: string;
  cards?: CardPattern[];
  position?: Position;
  minPot?: Chips;
  result?: (typeof RESULTS)[number];
  /** Somebody who was in the pot too. */
  opponentId?: string;
  starred?: boolean;
  /** By `pot`, only the hands in which the player was in it. */
  order?: (typeof ORDERS)[number];
}

interface Match {
  id: number;
  position: Position;
  pot: Chips;
}

export interface FoundHand extends Match {
  hand: StoredHand;
  eventName: string;
  starred: boolean;
}

/**
 * Nothing that is stored says which cards a hand held, so a search by cards unseals the player's
 * hands one by one. It stops after this many, and the next page goes on from there.
 */
export const MOST_UNSEALED = 10_000;
const UNSEALED_AT_ONCE = 500;

/** The player's own hands, and of practice only a named game's or the starred. The cursor is a hand's id. */
export async function searchOwnHands(
  sql: Sql,
  sealer: Sealer,
  playerId: string,
  search: HandSearch,
  mostUnsealed = MOST_UNSEALED,
): Promise<Page<FoundHand>> {
  const { cursor, limit } = pageBounds(search);
  const { cards } = search;
  const matches = cards ? [] : await findMatches(sql, playerId, search, cursor, limit + 1);
  let unfinished: number | null = null;
  for (let looked = 0; cards && matches.length <= limit && looked < mostUnsealed;) {
    const size = Math.min(UNSEALED_AT_ONCE, mostUnsealed - looked);
    const some = await findMatches(sql, playerId, search, unfinished ?? cursor, size);
    matches.push(...(await holding(sql, sealer, playerId, some, cards)));
    looked += size;
    unfinished = some[size - 1]?.id ?? null;
    if (unfinished === null) break;
  }
  const page = toPage(matches, limit, (last) => last.id);
  return { rows: await withHands(sql, sealer, playerId, page.rows), next: page.next ?? unfinished };
}

async function findMatches(
  sql: Sql,
  playerId: string,
  { tournamentId, position, minPot, result, opponentId, starred, order }: HandSearch,
  after: number | null,
  limit: number,
): Promise<Match[]> {
  const none = sql``;
  const byPot = order === 'pot';
  const onward = byPot
    ? sql`and (pot, hand_id) < (
        (select pot from private.player_hands where user_id = ${playerId} and hand_id = ${after}), ${after})`
    : sql`and hand_id < ${after}`;
  const rows = await sql<Match[]>`
    select hand_id as id, position, pot from private.player_hands
    where user_id = ${playerId}
      ${after === null ? none : onward}
      ${tournamentId ? sql`and tournament_id = ${tournamentId}` : none}
      ${tournamentId || starred ? none : sql`and not practice`}
      ${position ? sql`and position = ${position}` : none}
      ${minPot ? sql`and pot >= ${minPot}` : none}
      ${result === 'won' ? sql`and gain > 0` : none}
      ${result === 'lost' ? sql`and gain < 0` : none}
      ${result === 'showdown' ? sql`and showdown` : none}
      ${result === 'played' || byPot ? sql`and in_pot` : none}
      ${opponentId ? sql`and ${opponentId}::uuid = any(against)` : none}
      ${starred ? sql`and hand_id = any(array(select hand_id from private.starred_hands where user_id = ${playerId}))` : none}
    ${byPot ? sql`order by pot desc, hand_id desc` : sql`order by hand_id desc`} limit ${limit}`;
  return [...rows];
}

/** Those in which the player's own cards fit. The records are left unread, as they are most of a row. */
async function holding(
  sql: Sql,
  sealer: Sealer,
  playerId: string,
  matches: Match[],
  patterns: CardPattern[],
): Promise<Match[]> {
  const rows = await sql<
    {
      id: number;
      tournamentId: string;
      number: number;
      sealedCards: Uint8Array;
      opened: Uint8Array | null;
      players: number;
      place: number;
    }[]
  >`
    select h.id, h.tournament_id, h.number, h.sealed_cards, cardinality(h.user_ids) as players,
      array_position(h.user_ids, ${playerId}::uuid) as place,
      (select o.cards from private.opened_cards o
        where o.tournament_id = h.tournament_id and o.number = h.number) as opened
    from unnest(${matches.map(({ id }) => id)}::bigint[]) wanted (id)
    cross join lateral (select * from private.hands where id = wanted.id limit 1) h`;
  const fitting = rows.filter(({ place, players, ...row }) => {
    const bytes =
      row.opened ?? openHandCards(sealer, row.tournamentId, row.number, row.sealedCards);
    if (!bytes) return false;
    const each = bytes.length / players;
    const cards = unpackCards(bytes.subarray(each * (place - 1), each * place));
    return fitsAny(patterns, must(visibleCards({ seat: place, cards, shown: false }, place)));
  });
  const ids = new Set(fitting.map(({ id }) => id));
  return matches.filter(({ id }) => ids.has(id));
}

async function withHands(
  sql: Sql,
  sealer: Sealer,
  playerId: string,
  matches: Match[],
): Promise<FoundHand[]> {
  if (matches.length === 0) return [];
  const ids = matches.map(({ id }) => id);
  const rows = await selectHands(sql, sql`where h.id = any(${ids}::bigint[])`);
  const notes = await sql<{ id: number; eventName: string; starred: boolean }[]>`
    select h.id, (select name from tournaments where id = h.tournament_id) as event_name,
      (select count(*) from private.starred_hands where user_id = ${playerId} and hand_id = h.id) > 0
        as starred
    from private.hands h where h.id = any(${ids}::bigint[])`;
  return matches.map((match) => ({
    ...match,
    ...must(notes.find(({ id }) => id === match.id)),
    hand: asSeenBy(must(rows.find(({ id }) => id === match.id)), sealer, playerId),
  }));
}
