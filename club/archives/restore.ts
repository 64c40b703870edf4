/** Hands come back a batch at a time. The event counts as archived until the last one is there. */
import { insertHandLines } from '../../db/archives/lines';
import { lockHands, type FiledEvent } from '../../db/archives/remove';
import { markRestored, readMembersHands } from '../../db/archives/restore';
import { unpackHand } from '../../db/hands/format/unpack';
import type { Database, Sql } from '../../db/pool';
import { storePlayerHands } from '../../db/stats/store';
import { lockFigures } from '../../db/stats/uncounted';
import { lockTournament } from '../../db/tournaments/listing';
import { refuse, type Outcome } from '../../engine/outcome';
import { CountBatch, type PlayerHand } from '../../engine/stats/count-batch';

/** Safe to repeat. */
export async function putHandsBack(db: Database, eventId: string, lines: string[]): Promise<void> {
  const rows = await searchRowsOf(db.sql, await insertHandLines(db.sql, eventId, lines));
  await db.transaction(async (tx) => {
    await lockFigures(tx);
    await storePlayerHands(tx, rows);
  });
}

/** What searches read of these hands. The players' totals have had them all along. */
export async function searchRowsOf(sql: Sql, handIds: number[]): Promise<PlayerHand[]> {
  const batch = new CountBatch();
  for (const hand of await readMembersHands(sql, handIds)) {
    try {
      batch.add({ ...hand, practice: false, record: unpackHand(hand) });
    } catch {
      // A damaged record was left out, and logged, when it was first counted.
    }
  }
  return batch.playerHands;
}

/** Refused if another run has meanwhile removed some of the hands again. */
export function finishRestoring(db: Database, event: FiledEvent): Promise<Outcome<'changed'>> {
  return db.transaction(async (tx) => {
    await lockTournament(tx, event.id);
    if ((await lockHands(tx, event.id)) !== event.hands) return refuse('changed');
    await markRestored(tx, event.id);
    return { ok: true };
  });
}
