import { formatCredits as formatHundredths } from '../../engine/credits';
import { invariant } from '../../engine/invariant';
import type { Points } from '../../engine/seasons/points';
import { recordAdminAct } from '../log/acts';
import { findMember } from '../members/member';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { addUp } from './score';
import { changeOpenSeason, type SeasonRefusal } from './season';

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

export type AdjustRefusal = 'no-such-member' | 'already-done';

export function adjustPoints(
  db: Database,
  { adminId, seasonId }: { adminId: string; seasonId: string },
  { id, playerId, points, reason }: PointsAdjustment,
): Promise<Outcome<SeasonRefusal | AdjustRefusal>> {
  invariant(Number.isSafeInteger(points) && points !== 0, 'an adjustment changes the points');
  return changeOpenSeason<Outcome<AdjustRefusal>>(db, seasonId, async (tx, season) => {
    const member = await findMember(tx, playerId);
    if (!member || member.bot || member.status === 'deleted' || member.status === 'pending') {
      return refuse('no-such-member');
    }
    const made = await tx`
      insert into private.season_adjustments (id, season_id, user_id, points, reason)
      values (${id}, ${seasonId}, ${playerId}, ${points}, ${reason}) on conflict do nothing`;
    if (made.count === 0) return refuse('already-done');
    await addUp(tx, season, [playerId]);

    const change = `${points > 0 ? '+' : ''}${formatHundredths(points)}`;
    const text = `adjusted the points of ${member.name} in ${season.name} by ${change}: ${reason}`;
    await recordAdminAct(tx, { adminId, memberId: playerId, text });
    return { ok: true };
  });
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
