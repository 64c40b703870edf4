import { listResults, type Result } from '../../db/members/results';
import type { Sql } from '../../db/pool';
import { readOwnEntry } from '../../db/tournaments/own-entry';
import { MAX_FLIGHTS } from '../../engine/event/flights';
import { HOUR_MS } from '../../engine/units';

const RECENT_MS = 72 * HOUR_MS;

/** The member's latest finish, if it is recent and they have not entered that event again. */
export async function loadLastResult(sql: Sql, userId: string): Promise<Result | null> {
  // The entry that a player took to a final day need not be their last.
  const { rows } = await listResults(sql, userId, { limit: MAX_FLIGHTS });
  const [last] = rows;
  if (!last || last.startedAt <= Date.now() - RECENT_MS) return null;
  const latest = await readOwnEntry(sql, last.tournamentId, userId);
  const result = rows.find(({ entryId }) => entryId === latest?.entryId);
  if (!latest || !result) return null;
  return { ...result, bountiesCents: result.inCredits ? latest.bountiesCents : 0 };
}
