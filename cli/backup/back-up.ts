import { lstat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readFingerprint } from '../../db/fingerprint';
import type { Database } from '../../db/pool';
import { writePrivateFile } from '../../runtime/private-file';
import { createSealer } from '../../runtime/sealing';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';
import type { Summary } from '../../supabase/backup/format';
import { writeSnapshot, type SnapshotOptions } from '../../supabase/backup/snapshot';
import { readHistory } from '../../supabase/migrate';

/** `ifExists` is the advice for a file that may not be replaced, and null if it may be. */
export async function requireWritable(path: string, ifExists: string | null): Promise<void> {
  if (!(await lstat(dirname(path)).catch(() => undefined))) {
    throw new UserError(`The folder ${dirname(path)} does not exist.`);
  }
  const existing = await lstat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new UserError(`${path} is not a file. Name a new one.`);
  if (existing && ifExists) throw new UserError(`${path} exists. ${ifExists}`);
}

/** Also takes a database that this version has yet to upgrade. */
export async function backUp(
  db: Database,
  path: string,
  options: SnapshotOptions,
): Promise<Summary> {
  const { sealingSecret, signal } = options;
  try {
    if (sealingSecret !== null) await requireRoomSecret(db, sealingSecret);
    return await writePrivateFile(path, (file) =>
      db.transaction((tx) => writeSnapshot(tx, file, options)),
    );
  } catch (cause) {
    if (signal?.aborted) throw new UserError('Stopped. No backup was made.');
    if (codeOf(cause) === undefined) throw cause;
    throw new UserError(`Could not back up to ${path}: ${messageOf(cause)}.`, { cause });
  }
}

async function requireRoomSecret({ sql }: Database, secret: string): Promise<void> {
  const { applied } = await readHistory(sql);
  const stored = applied.length > 0 ? await readFingerprint(sql) : null;
  if (stored === null || stored === createSealer(secret).fingerprint) return;
  throw new UserError(
    "SHUFFLEUP_SECRET is not this room's, so the backup would hold the wrong key. " +
      'Put the right one back, or add --without-key.',
  );
}
