import { setImmediate as nextTurn } from 'node:timers/promises';
import { openedCards, unsealCards, type HandRow } from '../../db/hands/stored-hand';
import {
  addTallies,
  findUntallied,
  lockTallies,
  markTallied,
  readHandsAfter,
  type TellingHand,
} from '../../db/integrity/tallies';
import { observeHand, type Observation } from '../../engine/integrity/observe';
import { Tallies } from '../../engine/integrity/tally';
import type { Sealer } from '../../runtime/sealing';
import type { ClubServices } from '../command';

const HANDS_PER_BATCH = 200;

/**
 * Counts the next hands of an event that has ended, and says whether there were any to count.
 * Nobody is shown a card by this. Hands whose cards were sealed under a lost secret are passed over.
 */
export async function tallyNextHands(
  { db, sealer }: Pick<ClubServices, 'db' | 'sealer'>,
  onFailure: (error: Error) => void,
): Promise<boolean> {
  const event = await findUntallied(db.sql);
  if (!event) return false;
  const rows = await readHandsAfter(db.sql, event, HANDS_PER_BATCH);

  const tallies = new Tallies();
  const tellingHands: TellingHand[] = [];
  for (const row of rows) {
    for (const { telling, ...pair } of observeRow(row, sealer, onFailure)) {
      const { playerId, otherId } = pair;
      tallies.addWithTotals(pair);
      tellingHands.push(...telling.map((kind) => ({ playerId, otherId, kind, handId: row.id })));
    }
    // Tables in play share this process.
    await nextTurn();
  }

  const lastHand = rows.at(-1)?.record.number ?? event.lastHand;
  await db.transaction(async (tx) => {
    await lockTallies(tx);
    if (await markTallied(tx, event, { lastHand, done: rows.length < HANDS_PER_BATCH })) {
      await addTallies(tx, event.month, tallies.list(), tellingHands);
    }
  });
  return true;
}

/** One damaged hand must not hold up all that come after it. */
function observeRow(
  row: HandRow,
  sealer: Sealer,
  onFailure: (error: Error) => void,
): Observation[] {
  try {
    if (row.record.players.filter(({ bot }) => !bot).length < 2) return [];
    const holeCards = openedCards(row) ?? unsealCards(row, sealer);
    return holeCards ? observeHand({ record: row.record, holeCards }) : [];
  } catch (cause) {
    onFailure(new Error(`Hand #${row.id} could not be counted`, { cause }));
    return [];
  }
}
