import type { Points } from '../../engine/seasons/points';
import type { Sql } from '../pool';

export interface PointsAdjustment {
  /** Chosen by the sender. The same one sent again changes nothing. */
  id: string;
  playerId: string;
  /** Negative to take points away. */
  points: Points;
  /** Everybody who can see the season sees it. */
  reason: string;
}

export interface StoredAdjustment extends PointsAdjustment {
  name: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** False if one with this id has been made. */
export async function insertAdjustment(
  tx: Sql,
  seasonId: string,
  { id, playerId, points, reason }: PointsAdjustment,
): Promise<boolean> {
  const made = await tx`
    insert into private.season_adjustments (id, season_id, user_id, points, reason)
    values (${id}, ${seasonId}, ${playerId}, ${points}, ${reason}) on conflict do nothing`;
  return made.count > 0;
}

/** Newest first: the season's, or one player's. */
export async function listAdjustments(
  sql: Sql,
  seasonId: string,
  playerId?: string,
): Promise<StoredAdjustment[]> {
  const rows = await sql<(Omit<StoredAdjustment, 'at'> & { at: Date })[]>`
    select a.id, a.user_id as player_id, p.display_name as name, a.points, a.reason, a.created_at as at
    from private.season_adjustments a join profiles p on p.id = a.user_id
    where a.season_id = ${seasonId} ${playerId ? sql`and a.user_id = ${playerId}` : sql``}
    order by a.created_at desc, a.id`;
  return rows.map((row) => ({ ...row, at: row.at.getTime() }));
}
