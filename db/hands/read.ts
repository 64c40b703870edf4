import type postgres from 'postgres';
import type { Finish } from '../../engine/history/details';
import type { HandRecord } from '../../engine/history/record';
import type { Sealer } from '../../runtime/sealing';
import { toCents } from '../cents';
import { pageBounds, toPage, type Page, type PageRequest } from '../paging';
import type { Sql } from '../pool';
import { asSeenBy, selectHands, type HandRow, type StoredHand } from './stored-hand';

const BATCH_SIZE = 200;
const SEARCHED_FOR_A_TABLE = 2000;

/** One player in one event. */
export interface Whose {
  tournamentId: string;
  playerId: string;
}

/** By its number in an event, or in the whole room. */
export type HandKey = { tournamentId: string; number: number } | { id: number };

function withKey(sql: Sql, key: HandKey): postgres.Fragment {
  return 'id' in key
    ? sql`where h.id = ${key.id}`
    : sql`where h.tournament_id = ${key.tournamentId} and h.number = ${key.number}::bigint`;
}

export async function findHandRow(sql: Sql, key: HandKey): Promise<HandRow | null> {
  const [row] = await selectHands(sql, withKey(sql, key));
  return row ?? null;
}

/** The same, and it cannot be archived until the transaction has ended. */
export async function holdHandRow(tx: Sql, key: HandKey): Promise<HandRow | null> {
  const [row] = await selectHands(tx, tx`${withKey(tx, key)} for key share of h`);
  return row ?? null;
}

export async function findHand(
  sql: Sql,
  sealer: Sealer,
  key: HandKey,
  playerId: string | null,
): Promise<StoredHand | null> {
  const row = await findHandRow(sql, key);
  return row && asSeenBy(row, sealer, playerId);
}

/** Newest first. The cursor is a hand's number, and the page starts just before it. */
export async function listHands(
  sql: Sql,
  sealer: Sealer,
  whose: Whose,
  request: PageRequest = {},
): Promise<Page<StoredHand>> {
  const { cursor, limit } = pageBounds(request);
  const rows = await selectHands(
    sql,
    sql`where ${playedBy(sql, whose)} ${cursor === null ? sql`` : sql`and h.number < ${cursor}::bigint`}
      order by h.number desc limit ${limit + 1}`,
  );
  const hands = rows.map((row) => asSeenBy(row, sealer, whose.playerId));
  return toPage(hands, limit, (last) => last.record.number);
}

/** The numbers of the player's hands on either side of this one. */
export async function findNeighbours(
  sql: Sql,
  whose: Whose,
  number: number,
): Promise<{ previous: number | null; next: number | null }> {
  const theirs = sql`from private.hands h where ${playedBy(sql, whose)}`;
  const [row] = await sql<{ previous: number | null; next: number | null }[]>`
    select (select max(h.number) ${theirs} and h.number < ${number}) as previous,
      (select min(h.number) ${theirs} and h.number > ${number}) as next`;
  return { previous: row?.previous ?? null, next: row?.next ?? null };
}

/** All the player's hands, oldest first. No connection is held between batches. */
export async function* readHandsInBatches(
  sql: Sql,
  sealer: Sealer,
  whose: Whose,
  batchSize = BATCH_SIZE,
): AsyncGenerator<(StoredHand & { finishes: Finish[] })[], void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows = await selectHands(
      sql,
      sql`where ${playedBy(sql, whose)} and h.number > ${after} order by h.number limit ${batchSize}`,
    );
    if (rows.length === 0) return;
    yield await withFinishes(
      sql,
      rows.map((row) => asSeenBy(row, sealer, whose.playerId)),
    );
    after = rows[batchSize - 1]?.record.number;
  }
}

/** The inner query has one index to choose from, so no guess of the planner's can spoil it. */
function playedBy(sql: Sql, { tournamentId, playerId }: Whose): postgres.Fragment {
  return sql`
    h.tournament_id = ${tournamentId} and ${playerId} = any(h.user_ids)
    and h.number = any(array(
      select number from private.hands
      where private.hand_keys(tournament_id, user_ids)
        @> private.hand_keys(${tournamentId}, array[${playerId}::uuid])))`;
}

async function withFinishes(
  sql: Sql,
  hands: StoredHand[],
): Promise<(StoredHand & { finishes: Finish[] })[]> {
  const entryIds = new Set(hands.flatMap(({ record }) => record.players.map((p) => p.entryId)));
  // An entry that ends with chips, as the champion's does, has no `last_hand`. If the event was
  // cancelled, no hand decided its place.
  const entries = await sql<{ id: string; place: number; prize: string; lastHand: number }[]>`
    select e.id, e.finish_position as place, e.prize, coalesce(e.last_hand, (
      select max(h.number) from private.hands h
      where h.tournament_id = e.tournament_id and e.user_id = any(h.user_ids))) as last_hand
    from tournament_entries e join tournaments t on t.id = e.tournament_id
    where e.id = any(${[...entryIds]}::uuid[]) and e.finish_position is not null
      and (e.last_hand is not null or t.status <> 'cancelled')`;
  const finished = new Map(entries.map((entry) => [entry.id, entry]));

  return hands.map((hand) => ({
    ...hand,
    finishes: hand.record.players.flatMap(({ seat, entryId }) => {
      const entry = finished.get(entryId);
      if (entry?.lastHand !== hand.record.number) return [];
      return { seat, place: entry.place, prizeCents: toCents(entry.prize) };
    }),
  }));
}

/** One table's latest hands, newest first, as a spectator saw them. */
export async function listTableHands(
  sql: Sql,
  tournamentId: string,
  table: number,
  limit: number,
): Promise<HandRecord[]> {
  // No index has the table, so that a hand is cheap to store. The search is bounded instead.
  const rows = await selectHands(
    sql,
    sql`where h.tournament_id = ${tournamentId} and h.table_number = ${table}
        and h.number > (select max(number) from private.hands where tournament_id = ${tournamentId})
          - ${SEARCHED_FOR_A_TABLE}
      order by h.number desc limit ${limit}`,
  );
  return rows.map(({ record }) => record);
}
