import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { localDatabaseUrl, type DataFolder, type LocalDatabase } from './data-folder';
import { openGate } from './pglite-gate';

/** PGlite has no background processes, so nothing else would trim its log or its dead rows. */
const UPKEEP = ['vacuum (analyze)', 'checkpoint'];
const UPKEEP_INTERVAL_MS = 5 * 60_000;

export async function startPglite(folder: DataFolder): Promise<LocalDatabase> {
  const { database, newDatabase } = folder.paths;
  if (!existsSync(database)) {
    await rm(newDatabase, { recursive: true, force: true });
    await mkdir(newDatabase, { mode: 0o700 });
    await (await PGlite.create(newDatabase)).close();
    await rename(newDatabase, database);
  }

  const pglite = await PGlite.create(database);
  const gate = await openGate(pglite, folder.secrets.databasePassword);
  const upkeep = setInterval(() => void gate.run(UPKEEP), UPKEEP_INTERVAL_MS);

  return {
    url: localDatabaseUrl(folder, gate.port),
    async stop() {
      clearInterval(upkeep);
      await gate.close();
      await pglite.close();
    },
  };
}
