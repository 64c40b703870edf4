import { listResults, type Result } from '../../db/members/results';
import type { Sql } from '../../db/pool';
import { readOwnEntry } from '../../db/tournaments/own-entry';
import { HOUR_MS } from '../../engine/units';

const RECENT_MS = 72 * HOUR_MS;

/** The member's latest finish, if it is recent and they have not entered that event again. */
export async function loadLastResult(sql: Sql, userId: string): Promise<Result | null> {
  const [result] = (await listResults(sql, userId, { limit: 1 })).rows;
  if (!result || result.startedAt <= Date.now() - RECENT_MS) return null;
  const latest = await readOwnEntry(sql, result.tournamentId, userId);
  if (latest?.entryId !== result.entryId) return null;
  return { ...result, bountiesCents: latest.bountiesCents };
}
