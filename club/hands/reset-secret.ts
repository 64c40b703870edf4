import { lockRoom, readFingerprint, setFingerprint } from '../../db/fingerprint';
import { forgetSealedAddresses } from '../../db/messages/forget';
import { findAdoptable } from '../../db/play/leases';
import { appendFeedInPlay, voidOpenHands } from '../../db/play/reset-secret';
import type { Database } from '../../db/pool';
import { countInPlay } from '../../db/room-use';
import { abandonSecrets } from '../../db/shuffle/secret';
import { appendFeed } from '../../db/tournaments/feed';
import { refuse, type Outcome } from '../../engine/outcome';
import { floorItem } from '../../engine/tournament/floor/notes';
import type { Sealer } from '../../runtime/sealing';

/**
 * Moves a room that is not running to a new sealing secret. The open hands are sealed under the lost
 * one, so they are void. Entries hold the stacks as of the last finished hand, so nothing needs giving back.
 */
export function resetSecret(
  db: Database,
  sealer: Sealer,
): Promise<Outcome<'same-secret' | 'room-running', { voided: number }>> {
  const { fingerprint } = sealer;
  return db.transaction(async (tx) => {
    await lockRoom(tx);
    if (((await readFingerprint(tx)) ?? fingerprint) === fingerprint) return refuse('same-secret');
    if ((await findAdoptable(tx, '')).length < (await countInPlay(tx)))
      return refuse('room-running');
    const voided = await voidOpenHands(tx);
    for (const id of new Set(voided)) {
      await appendFeedInPlay(tx, id, floorItem('The operator', { type: 'void-hands' }));
    }
    for (const id of await abandonSecrets(tx, sealer)) {
      await appendFeed(tx, id, floorItem('The operator', { type: 'replace-secret' }));
    }
    await forgetSealedAddresses(tx);
    await setFingerprint(tx, fingerprint);
    return { ok: true, voided: voided.length };
  });
}
