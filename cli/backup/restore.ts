import { resetSecret } from '../../club/hands/reset-secret';
import type { Act } from '../../club/log/sentences';
import { insertAct } from '../../db/log/acts';
import { holdMessages } from '../../db/messages/hold';
import { connect } from '../../db/pool';
import { refuseTransactionPooler } from '../../db/pool/pooler';
import { invariant } from '../../engine/invariant';
import { createSealer } from '../../runtime/sealing';
import type { Settings, SupabaseSettings } from '../../runtime/settings';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';
import type { Summary } from '../../supabase/backup/format';
import { loadBackup, type Loaded } from '../../supabase/backup/load';
import { inspectBackup } from '../../supabase/backup/read-file';
import { createFilledRoom } from '../../supabase/local/new-room';
import { describe } from './describe';

export interface RestoreOptions {
  /** Accepts that a copy without the key cannot bring back the hands that were in play. */
  voidHands?: boolean;
  signal?: AbortSignal;
}

export type Restored = Summary & Loaded;

/** Either the whole room is there afterwards, or nothing has changed. */
export async function restore(
  path: string,
  backend: Settings['backend'],
  { voidHands, signal }: RestoreOptions = {},
): Promise<Restored> {
  try {
    const summary = await inspectBackup(path);
    const { sealingSecret } = summary.header;
    if (sealingSecret === null && describe(summary).hands_in_play > 0 && !voidHands) {
      throw new UserError(
        'This copy has no key and was made during play. Add --void-hands to void the hands that ' +
          'were in play, and go on from their starting stacks.',
      );
    }
    if (backend.kind === 'local') {
      return await createFilledRoom(backend, sealingSecret, (room) =>
        fill(room, path, summary, signal),
      );
    }
    if (sealingSecret !== null && sealingSecret !== backend.sealingSecret) {
      throw new UserError(
        'SHUFFLEUP_SECRET must be the key in the backup, which "shuffleup restore FILE ' +
          '--print-key" prints.',
      );
    }
    await refuseTransactionPooler(backend.databaseUrl);
    return await fill(backend, path, summary, signal);
  } catch (cause) {
    if (signal?.aborted) throw new UserError('Stopped. Nothing was changed.');
    if (cause instanceof UserError) throw new UserError(`${cause.message}\nNothing was restored.`);
    if (codeOf(cause) === undefined) throw cause;
    throw new UserError(`Could not restore ${path}: ${messageOf(cause)}.`, { cause });
  }
}

async function fill(
  room: Pick<SupabaseSettings, 'databaseUrl' | 'sealingSecret'>,
  path: string,
  summary: Summary,
  signal?: AbortSignal,
): Promise<Restored> {
  const { createdAt, sealingSecret } = summary.header;
  const db = connect(room.databaseUrl, { max: 1 });
  try {
    return await db.transaction(async (tx) => {
      const loaded = await loadBackup(tx, path, summary, signal);
      if (sealingSecret === null) {
        const sealer = createSealer(room.sealingSecret);
        const reset = await resetSecret({ ...db, transaction: (work) => work(tx) }, sealer);
        invariant(reset.ok, 'a copy without the key has no fingerprint and no host');
      }
      await holdMessages(tx);
      const facts: Act = { type: 'restore', madeAt: createdAt };
      await insertAct(tx, { adminId: null, facts });
      return { ...summary, ...loaded };
    });
  } finally {
    await db.close();
  }
}
