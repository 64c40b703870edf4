// The backups that the local stack makes by itself, in its data folder.
import { mkdir, readdir, rm, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { UNFINISHED, writePrivateFile } from '../../runtime/private-file';
import { codeOf } from '../../runtime/user-error';
import { backupName } from '../backup/format';

export type BackupKind = 'daily' | 'upgrade';

export interface KeptBackup {
  name: string;
  kind: BackupKind;
  /** Milliseconds since 1970. */
  at: number;
  bytes: number;
}

/** What an admin may know about them. */
export interface BackupState {
  folder: string;
  /** How many of each kind are kept. All 0 when backups are off. */
  keep: Record<BackupKind, number>;
  /** Newest first. */
  kept: KeptBackup[];
  /** Why the latest attempt failed, if it did. */
  failure: string | null;
}

/** Any other file in the folder is the owner's, and is never touched. */
const NAME = /^(daily|upgrade)-(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z\.backup$/;

/** Newest first. */
export async function listBackups(folder: string): Promise<KeptBackup[]> {
  const kept: KeptBackup[] = [];
  for (const name of await namesIn(folder)) {
    const at = NAME.test(name) ? Date.parse(name.replace(NAME, '$2-$3-$4T$5:$6:$7Z')) : NaN;
    // It may have been deleted since the folder was read.
    const file = at ? await stat(join(folder, name)).catch(() => undefined) : undefined;
    const kind = name.replace(NAME, '$1') as BackupKind;
    if (file) kept.push({ name, kind, at, bytes: file.size });
  }
  return kept.sort((a, b) => b.at - a.at);
}

/** Returns the new file's path. An old backup goes only once the new one is safely stored. */
export async function addBackup(
  folder: string,
  { kind, at, keep }: { kind: BackupKind; at: Date; keep: number },
  write: (file: FileHandle) => Promise<unknown>,
): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await namesIn(folder)) {
    if (name.endsWith(UNFINISHED) && NAME.test(name.split('.').slice(0, 2).join('.'))) {
      await rm(join(folder, name));
    }
  }
  const newest = backupName(kind, at);
  await writePrivateFile(join(folder, newest), write);

  // By name, since after the clock has been put back the new one may not look the newest.
  const others = (await listBackups(folder)).filter((b) => b.kind === kind && b.name !== newest);
  for (const { name } of others.slice(keep - 1)) await rm(join(folder, name));
  return join(folder, newest);
}

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return [];
    throw error;
  });
}
