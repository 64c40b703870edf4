import { connect, type Database } from '../db/pool';
import { refuseTransactionPooler } from '../db/pool/pooler';
import { createSealer, type Sealer } from '../runtime/sealing';
import { readSettings, type Settings } from '../runtime/settings';
import { requireMigrated } from '../supabase/migrate';
import { blameStorage } from './storage-failure';

/**
 * Runs a command on a room's database, whether or not its server is running. `flags.data` is the
 * command's `--data`; the other settings come from the environment, as for `start`.
 */
export function withRoomDatabase<T>(
  flags: { data?: string },
  work: (db: Database, sealer: Sealer) => Promise<T>,
): Promise<T> {
  return withAnyRoomDatabase(flags, async ({ db, url, sealingSecret }) => {
    await requireMigrated(url);
    return work(db, createSealer(sealingSecret));
  });
}

/** The same, whichever version last migrated it. */
export async function withAnyRoomDatabase<T>(
  flags: { data?: string },
  work: (room: { db: Database; url: string; sealingSecret: string }) => Promise<T>,
): Promise<T> {
  const { url, sealingSecret, stop } = await reach(readSettings({ data: flags.data }).backend);
  const db = connect(url, { max: 2 });
  try {
    return await work({ db, url, sealingSecret });
  } finally {
    await db.close();
    await stop?.();
  }
}

async function reach(
  backend: Settings['backend'],
): Promise<{ url: string; sealingSecret: string; stop?: () => Promise<void> }> {
  if (backend.kind === 'supabase') {
    await refuseTransactionPooler(backend.databaseUrl);
    return { url: backend.databaseUrl, sealingSecret: backend.sealingSecret };
  }
  const { visitLocalDatabase } = await import('../supabase/local/stack');
  return visitLocalDatabase(backend).catch(async (error: unknown) => {
    throw await blameStorage(error, backend);
  });
}
