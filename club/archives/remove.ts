import { deleteHands, lockHands, markArchived, type FiledEvent } from '../../db/archives/remove';
import type { Database } from '../../db/pool';
import { lockFigures } from '../../db/stats/uncounted';
import { lockTournament } from '../../db/tournaments/listing';
import { refuse, type Outcome } from '../../engine/outcome';

/**
 * Removes an event's hands, all at once or not at all. `event` must have been read back from `file`.
 * It is refused if another run has archived the event, or if the file lacks any of its hands.
 */
export function removeHands(
  db: Database,
  event: FiledEvent,
  file: string,
): Promise<Outcome<'changed', { removed: number }>> {
  return db.transaction(async (tx) => {
    const listing = await lockTournament(tx, event.id);
    await lockFigures(tx);
    if (listing?.handsArchived !== false) return refuse('changed');
    if ((await lockHands(tx, event.id)) !== event.hands) return refuse('changed');
    await markArchived(tx, event, file);
    return { ok: true, removed: await deleteHands(tx, event.id) };
  });
}
