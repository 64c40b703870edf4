import { readStatement } from '../../db/credits/wallet';
import { findHand, listHands } from '../../db/hands/read';
import { findLastWin, findNextFor, listFeatured, readWinners } from '../../db/lobby/highlights';
import { readOverview } from '../../db/members/overview';
import { findDue } from '../../db/play/due';
import type { Database, Sql } from '../../db/pool';
import { listTournaments } from '../../db/tournaments/lobby';
import { must } from '../../engine/invariant';
import type { Sealer } from '../../runtime/sealing';
import type { History } from './history';
import { studyReads } from './study';

export interface Cost {
  /** How many things the read gave back. */
  found: number;
  /** Rows that Postgres fetched for it, by scanning or through an index. */
  rows_read: number;
  /** Of those, the rows that it came upon by scanning a table. */
  rows_scanned: number;
  ms: number;
}

type Read = (sql: Sql) => Promise<unknown[]>;

/** More than the five after which Postgres may settle on one plan for a prepared statement. */
const WARM_UP_RUNS = 7;

/** What the pages' own queries cost on this history. */
export async function measureReads(
  db: Database,
  sealer: Sealer,
  history: History,
): Promise<Record<string, Cost>> {
  const { regularId: viewerId, sitAndGoId, majorId, majorPlayerId } = history;
  const handsOf = (tournamentId: string, playerId: string): Read => {
    return async (sql) => (await listHands(sql, sealer, { tournamentId, playerId })).rows;
  };
  const hand = (key: Parameters<typeof findHand>[2]): Read => {
    return async (sql) => [must(await findHand(sql, sealer, key, viewerId))];
  };
  const reads: Record<string, Read> = {
    lobby: async (sql) => (await listTournaments(sql, { viewerId })).rows,
    lobby_with_highlights: async (sql) => {
      const { rows } = await listTournaments(sql, { viewerId });
      await findNextFor(sql, viewerId);
      await listFeatured(sql, viewerId);
      await readWinners(
        sql,
        rows.map(({ id }) => id),
      );
      await findLastWin(sql);
      return rows;
    },
    my_events: async (sql) => (await listTournaments(sql, { viewerId, mine: true })).rows,
    my_seats: async (sql) => (await readOverview(sql, viewerId)).seats,
    events_due: (sql) => findDue(sql),
    statement: async (sql) => (await readStatement(sql, viewerId)).rows,
    hand_by_id: hand({ id: 500 }),
    hand_by_number: hand({ tournamentId: majorId, number: 50 }),
    my_hands: handsOf(sitAndGoId, viewerId),
    my_hands_in_a_major: handsOf(majorId, majorPlayerId),
    ...(await studyReads(db.sql, sealer, history)),
  };
  const costs: Record<string, Cost> = {};
  for (const [name, read] of Object.entries(reads)) costs[name] = await costOf(db, read);
  return costs;
}

function costOf(db: Database, read: Read): Promise<Cost> {
  return db.transaction(async (tx) => {
    const count = async (): Promise<{ scanned: number; fetched: number }> => {
      const [row] = await tx<{ scanned: number; fetched: number }[]>`
        select sum(seq_tup_read)::bigint as scanned, sum(idx_tup_fetch)::bigint as fetched
        from pg_stat_xact_user_tables`;
      return must(row);
    };
    for (let run = 0; run < WARM_UP_RUNS; run++) await read(tx);
    const before = await count();
    const began = performance.now();
    const found = (await read(tx)).length;
    const ms = performance.now() - began;
    const after = await count();
    const scanned = after.scanned - before.scanned;
    return {
      found,
      rows_read: scanned + after.fetched - before.fetched,
      rows_scanned: scanned,
      ms,
    };
  });
}
