import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { startLocalAuth } from '../../supabase/local/auth';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { startLocalDatabase } from '../../supabase/local/database';
import { migrate } from '../../supabase/migrate';
import { TEST_ENGINE } from './programs';

declare module 'vitest' {
  interface ProvidedContext {
    template: { dataDir: string; url: string };
  }
}

/** Prepares one migrated database, of which `createTestDatabase` makes copies. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'shuffleup-template-'));
  const postgresBin = process.env.SHUFFLEUP_POSTGRES_BIN;
  const database = await startLocalDatabase({ dataDir, engine: TEST_ENGINE, postgresBin });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= database.stop());
  const tearDown = () => stop().then(() => rm(dataDir, { recursive: true }));

  try {
    const { secrets } = await readDataFolder(dataPaths(dataDir));
    await (await startLocalAuth({ databaseUrl: database.url, secrets, port: 0 })).stop();
    await migrate(database.url);
  } catch (error) {
    await tearDown();
    throw error;
  }

  // PGlite's files are copied, which is only safe while it is stopped.
  if (TEST_ENGINE === 'pglite') await stop();
  project.provide('template', { dataDir, url: database.url });
  return tearDown;
}
