import { existsSync } from 'node:fs';
import { rename, rm, rmdir } from 'node:fs/promises';
import { createLogger } from '../../runtime/log';
import { readClaims, takeLock } from '../../runtime/process-lock';
import type { LocalStackSettings, SupabaseSettings } from '../../runtime/settings';
import { UserError } from '../../runtime/user-error';
import {
  dataPaths,
  prepareDataFolder,
  readDataFolder,
  writePrivateJson,
  type DataPaths,
} from './data-folder';
import { startLocalStack } from './stack';

/**
 * Makes a room in an empty data folder, under `sealingSecret` if one is given, and lets `fill` write
 * its database. It is built aside and moved in last, so that no start can find half a room.
 */
export async function createFilledRoom<T>(
  settings: LocalStackSettings,
  sealingSecret: string | null,
  fill: (room: Pick<SupabaseSettings, 'databaseUrl' | 'sealingSecret'>) => Promise<T>,
): Promise<T> {
  const paths = dataPaths(settings.dataDir);
  requireVacant(paths);
  const folderIsNew = !existsSync(paths.root);
  await prepareDataFolder(paths);
  const lock = await takeLock(paths.roomLock);
  if (!lock.held) throw inUse(paths, lock.holderPid);

  const staging = dataPaths(paths.newRoom);
  const discardStaging = (): Promise<void> => rm(staging.root, { recursive: true, force: true });
  try {
    requireVacant(paths);
    await discardStaging();
    const stack = await startLocalStack(
      { ...settings, dataDir: staging.root },
      createLogger('warn'),
    );
    const secret = { sealingSecret: sealingSecret ?? stack.settings.sealingSecret };
    const result = await fill({ ...stack.settings, ...secret }).finally(() => stack.stop());

    const { format, engine, secrets } = await readDataFolder(staging);
    await writePrivateJson(staging.room, { format, engine, secrets: { ...secrets, ...secret } });
    await rename(staging.database, paths.database);
    await rename(staging.room, paths.room);
    return result;
  } finally {
    await discardStaging();
    lock.release();
    // Only what is empty goes, so a restored room stays.
    for (const folder of [paths.roomLock, paths.run, ...(folderIsNew ? [paths.root] : [])]) {
      await rmdir(folder).catch(() => undefined);
    }
  }
}

function requireVacant(paths: DataPaths): void {
  if (!existsSync(paths.room) && !existsSync(paths.database)) return;
  const holder = (existsSync(paths.roomLock) ? readClaims(paths.roomLock) : []).find(
    ({ pid, live }) => live && pid !== process.pid,
  );
  if (holder) throw inUse(paths, holder.pid);
  throw new UserError(
    `${paths.root} already holds a room. Move it aside, or name an empty folder with --data.`,
  );
}

function inUse(paths: DataPaths, pid: number): UserError {
  return new UserError(
    `${paths.root} is in use by Shuffleup (process ${pid}). Name an empty folder with --data.`,
  );
}
