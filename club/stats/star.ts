import { findHandRow, type HandKey } from '../../db/hands/read';
import { deleteStar, insertStar } from '../../db/stats/stars';
import { seatOf } from '../../engine/history/seen';
import { refuse, type Outcome } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';

export type StarRefusal = 'no-such-hand' | 'not-your-hand';

/** Only the member sees their stars. Starring twice changes nothing. */
export function starHand(
  services: ClubServices,
  memberId: string,
  key: HandKey,
  starred: boolean,
): Promise<Outcome<StarRefusal>> {
  return transact(services, async ({ tx }) => {
    const hand = await findHandRow(tx, key);
    if (!hand) return refuse('no-such-hand');
    if (seatOf(hand.record, memberId) === null) return refuse('not-your-hand');
    await (starred ? insertStar : deleteStar)(tx, memberId, hand.id);
    return { ok: true };
  });
}
