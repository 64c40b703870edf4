import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { version } from '../../package.json';
import { createTeardown } from '../../runtime/teardown';
import { startLocalAuth } from '../../supabase/local/auth';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { startLocalDatabase } from '../../supabase/local/database';
import { migrate } from '../../supabase/migrate';
import { copyFolder } from './copy-folder';
import { TEST_ENGINE } from './programs';

declare module 'vitest' {
  interface ProvidedContext {
    /** A migrated room's data folder, which is not in use, and the address of a running copy of it. */
    template: { dataDir: string; url: string };
  }
}

const postgresBin = process.env.SHUFFLEUP_POSTGRES_BIN;

/** Prepares one migrated database, of which `createTestDatabase` and `startRoom` make copies. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const teardown = createTeardown();
  try {
    const folder = await mkdtemp(join(tmpdir(), 'shuffleup-template-'));
    teardown.add(() => rm(folder, { recursive: true }));
    const dataDir = join(folder, 'stopped');
    await prepareRoom(dataDir);

    // PGlite has one database, so each test starts a copy of the folder instead.
    let url = '';
    if (TEST_ENGINE === 'postgres') {
      await copyFolder(dataDir, join(folder, 'running'));
      const cluster = await startLocalDatabase({ dataDir: join(folder, 'running'), postgresBin });
      teardown.add(cluster.stop);
      url = cluster.url;
    }
    project.provide('template', { dataDir, url });
    return teardown.run;
  } catch (error) {
    await teardown.run();
    throw error;
  }
}

async function prepareRoom(dataDir: string): Promise<void> {
  const paths = dataPaths(dataDir);
  const database = await startLocalDatabase({ dataDir, engine: TEST_ENGINE, postgresBin });
  try {
    const { secrets } = await readDataFolder(paths);
    await (await startLocalAuth({ databaseUrl: database.url, secrets, port: 0 })).stop();
    await migrate(database.url);
  } finally {
    await database.stop();
  }
  // Or else a room would take its start for an upgrade, and make a backup first.
  await writeFile(paths.version, `${version}\n`);
}
