import { isArchived, wasArchived } from '../../db/archives/archived';
import { holdHandRow, type HandKey } from '../../db/hands/read';
import { deleteStar, insertStar } from '../../db/stats/stars';
import { storePlayerHands } from '../../db/stats/store';
import { seatOf } from '../../engine/history/seen';
import { refuse, type Outcome } from '../../engine/outcome';
import { searchRowsOf } from '../archives/restore';
import { transact, type ClubServices } from '../command';

export type StarRefusal = 'no-such-hand' | 'hands-archived' | 'not-your-hand';

/** Only the member sees their stars. Starring twice changes nothing. */
export function starHand(
  services: ClubServices,
  memberId: string,
  key: HandKey,
  starred: boolean,
): Promise<Outcome<StarRefusal>> {
  return transact(services, async ({ tx }) => {
    const hand = await holdHandRow(tx, key);
    if (!hand) return refuse((await wasArchived(tx, key)) ? 'hands-archived' : 'no-such-hand');
    if (seatOf(hand.record, memberId) === null) return refuse('not-your-hand');
    await (starred ? insertStar : deleteStar)(tx, memberId, hand.id);
    // A hand that outlasted its event's archiving is listed only for those who starred it.
    if (starred && (await isArchived(tx, hand.tournamentId))) {
      const rows = await searchRowsOf(tx, [hand.id]);
      await storePlayerHands(
        tx,
        rows.filter(({ userId }) => userId === memberId),
      );
    }
    return { ok: true };
  });
}
