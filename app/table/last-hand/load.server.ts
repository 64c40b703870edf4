import { findLatestHandNumber } from '../../../db/hands/latest';
import { findHand } from '../../../db/hands/read';
import type { SeenHand } from '../../../engine/history/seen';
import type { RequestContext } from '../../http/context';

/** As the viewer saw it. With no table given, the whole event's. */
export async function loadLatestHand(
  { db, sealer }: Pick<RequestContext, 'db' | 'sealer'>,
  where: { tournamentId: string; table: number | null },
  viewerId: string | null,
): Promise<SeenHand | null> {
  const { tournamentId, table } = where;
  const number = await findLatestHandNumber(db.sql, tournamentId, table);
  return number === null ? null : findHand(db.sql, sealer, { tournamentId, number }, viewerId);
}
