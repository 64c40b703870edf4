import { existsSync } from 'node:fs';
import { takeLock } from '../../runtime/process-lock';
import type { LocalStackSettings } from '../../runtime/settings';
import { UserError } from '../../runtime/user-error';
import {
  createDataFolder,
  dataPaths,
  readDataFolder,
  type DataFolder,
  type Engine,
  type LocalDatabase,
} from './data-folder';
import { startCluster } from './postgres-cluster';
import { findPostgres, OLDEST_POSTGRES } from './postgres-programs';

/** The Postgres inside the pinned PGlite. */
export const PGLITE_MAJOR = 19;

/** The database of a server that was just killed may still be writing its last checkpoint. */
const LOCK_PATIENCE_MS = 60_000;

/** Starts the data folder's database in this process, on the engine that created it. */
export async function startLocalDatabase(settings: LocalStackSettings): Promise<LocalDatabase> {
  const paths = dataPaths(settings.dataDir);
  const lock = await takeLock(paths.databaseLock, LOCK_PATIENCE_MS);
  if (!lock.held) {
    throw new UserError(`The database in ${paths.root} is in use by process ${lock.holderPid}.`);
  }
  try {
    const folder = existsSync(paths.room)
      ? await readDataFolder(paths)
      : await createDataFolder(paths, chooseEngine(settings));
    const database = await startEngine(folder, settings);
    return { url: database.url, stop: () => database.stop().finally(lock.release) };
  } catch (error) {
    lock.release();
    throw error;
  }
}

function chooseEngine({ engine, postgresBin }: LocalStackSettings): Engine {
  const [newest] = engine === 'pglite' ? [] : findPostgres(postgresBin);
  if (newest) return { name: 'postgres', major: newest.major };
  if (engine !== 'postgres') return { name: 'pglite', major: PGLITE_MAJOR };
  throw new UserError(
    `SHUFFLEUP_DATABASE is "postgres", but no Postgres ${OLDEST_POSTGRES} or later was found. ` +
      'Install it, or name its folder in SHUFFLEUP_POSTGRES_BIN.',
  );
}

async function startEngine(
  folder: DataFolder,
  settings: LocalStackSettings,
): Promise<LocalDatabase> {
  const { name, major } = folder.engine;
  const madeBy = `The data folder ${folder.paths.root} was made with ${name} ${major}`;
  if (settings.engine && settings.engine !== name) {
    throw new UserError(`${madeBy}, but SHUFFLEUP_DATABASE is "${settings.engine}".`);
  }

  if (name === 'pglite') {
    if (major !== PGLITE_MAJOR) {
      throw new UserError(`${madeBy}, but this Shuffleup has pglite ${PGLITE_MAJOR}.`);
    }
    const { startPglite } = await import('./pglite');
    return startPglite(folder);
  }

  const programs = findPostgres(settings.postgresBin).find((found) => found.major === major);
  if (!programs) {
    throw new UserError(
      `${madeBy}, which was not found. Install it, or name its folder in SHUFFLEUP_POSTGRES_BIN.`,
    );
  }
  return startCluster(folder, programs.binDir);
}
