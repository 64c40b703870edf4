import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ClubServices } from '../club/command';
import { connect } from '../db/pool';
import { createLocalBus } from '../live/bus';
import { createSealer } from '../runtime/sealing';
import { createTeardown, type Teardown } from '../runtime/teardown';
import {
  dataPaths,
  prepareDataFolder,
  readDataFolder,
  type DataPaths,
} from '../supabase/local/data-folder';
import { startService } from '../supabase/local/service';

/** Real Postgres with fsync on, and Auth, which outlive any number of rooms. */
export interface Backend extends ClubServices {
  paths: DataPaths;
  /** The settings that put a room on this backend. */
  env: Record<string, string> & { DATABASE_URL: string };
  withAuthDown: (work: () => Promise<void>) => Promise<void>;
}

export async function startBackend(
  teardown: Teardown,
  postgresBin = process.env.SHUFFLEUP_POSTGRES_BIN,
): Promise<Backend> {
  const dataDir = await mkdtemp(join(tmpdir(), 'shuffleup-bench-'));
  teardown.add(() => rm(dataDir, { recursive: true, force: true }));
  const paths = dataPaths(dataDir);
  await prepareDataFolder(paths);
  const database = await startService('database', { dataDir, engine: 'postgres', postgresBin });
  teardown.add(() => database.stop());

  const { secrets } = await readDataFolder(paths);
  const databaseUrl = database.url;
  let auth = await startService('auth', { databaseUrl, secrets, port: 0 });
  teardown.add(() => auth.stop());
  // These connections write on while the room's are made read-only.
  const writable = new URL(databaseUrl);
  writable.searchParams.set('default_transaction_read_only', 'off');
  const db = connect(writable.href, { applicationName: 'bench' });
  teardown.add(() => db.close());

  return {
    db,
    // No room listens here, so its jobs find what a benchmark has done.
    bus: createLocalBus(console.error),
    sealer: createSealer(secrets.sealingSecret),
    paths,
    env: {
      DATABASE_URL: databaseUrl,
      SUPABASE_URL: auth.url,
      SUPABASE_PUBLISHABLE_KEY: secrets.publishableKey,
      SUPABASE_SECRET_KEY: secrets.secretKey,
      SHUFFLEUP_SECRET: secrets.sealingSecret,
    },
    async withAuthDown(work) {
      const port = Number(new URL(auth.url).port);
      await auth.stop();
      await work();
      auth = await startService('auth', { databaseUrl, secrets, port });
    },
  };
}

/** Runs `work` on a fresh backend, and then stops whatever it has added to `teardown`. */
export async function withBackend<T>(
  work: (backend: Backend, teardown: Teardown) => Promise<T>,
): Promise<T> {
  const teardown = createTeardown();
  try {
    return await work(await startBackend(teardown), teardown);
  } finally {
    await teardown.run();
  }
}
