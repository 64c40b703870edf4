import { setImmediate } from 'node:timers/promises';
import { unpackHand } from '../../db/hands/format/unpack';
import { storeBatch } from '../../db/stats/store';
import {
  beginCounting,
  dropSpentRanges,
  findUncounted,
  hasBegunCounting,
  lockFigures,
  markCounted,
} from '../../db/stats/uncounted';
import { refuse } from '../../engine/outcome';
import { CountBatch } from '../../engine/stats/count-batch';
import type { Logger } from '../../runtime/log';
import { transact, type ClubServices } from '../command';

export const HANDS_AT_ONCE = 200;

/**
 * Adds some finished hands to the players' figures, each exactly once, and says how many it took.
 * The counting is done before the transaction, and gives way to play after each hand.
 */
export async function countSomeHands(
  services: ClubServices & { log: Logger },
  limit = HANDS_AT_ONCE,
): Promise<number> {
  const { sql } = services.db;
  const hands = await findUncounted(sql, limit);
  if (hands.length === 0) {
    if (await hasBegunCounting(sql)) return 0;
    await transact(services, async ({ tx }) => {
      await lockFigures(tx);
      await beginCounting(tx);
    });
    return countSomeHands(services, limit);
  }

  const batch = new CountBatch();
  for (const hand of hands) {
    if (!hand.hasMember) continue;
    try {
      batch.add({ ...hand, record: unpackHand(hand) });
    } catch (err) {
      // One damaged record must not hold up everybody's figures for good.
      services.log.error({ err, hand: hand.id }, 'A hand cannot be counted, and is left out');
    }
    await setImmediate();
  }
  const stored = await transact(services, async ({ tx }) => {
    await lockFigures(tx);
    const marked = await markCounted(
      tx,
      hands.map(({ id }) => id),
    );
    if (marked < hands.length) return refuse('another-worker-was-first');
    await storeBatch(tx, batch);
    await dropSpentRanges(tx);
    return { ok: true };
  });
  return stored.ok ? hands.length : 0;
}
