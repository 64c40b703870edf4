import type { Sealer } from '../../runtime/sealing';
import { refuse, type Outcome } from '../outcome';
import type { Database } from '../pool';
import { abandonSecrets } from '../shuffle/secret';
import { appendFeed } from '../tournaments/feed';
import { findAdoptable } from './leases';

const NOTE = 'voided the hands in play, whose cards could no longer be read';

/**
 * Moves the room to a new sealing secret. The open hands are sealed under the lost one, so they are
 * void. Entries hold the stacks as of the last finished hand, so nothing needs giving back.
 */
export function resetSecret(
  db: Database,
  sealer: Sealer,
): Promise<Outcome<'same-secret' | 'room-running', { voided: number }>> {
  const { fingerprint } = sealer;
  return db.transaction(async (tx) => {
    const [room] = await tx<{ stored: string | null }[]>`
      select secret_fingerprint as stored from private.room for update`;
    if ((room?.stored ?? fingerprint) === fingerprint) return refuse('same-secret');
    const inPlay = await tx`
      select from public.tournaments where status in ('running', 'final_table') and ended_at is null`;
    if ((await findAdoptable(tx, '')).length < inPlay.length) return refuse('room-running');

    // A host that had only stalled must write nothing when it wakes.
    await tx`update private.leases set epoch = epoch + 1`;
    const voided = await tx<{ tournamentId: string }[]>`
      delete from private.open_hands returning tournament_id`;
    for (const id of new Set(voided.map((hand) => hand.tournamentId))) {
      await appendFeed(tx, id, { type: 'admin-act', by: 'The operator', text: NOTE });
      await tx`
        update public.tournament_progress
        set state = jsonb_set(state, '{feedLength}', to_jsonb((state ->> 'feedLength')::integer + 1))
        where tournament_id = ${id}`;
    }
    await abandonSecrets(tx, sealer);
    await tx`update private.room set secret_fingerprint = ${fingerprint}`;
    return { ok: true, voided: voided.length };
  });
}
