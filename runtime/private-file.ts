import { randomBytes } from 'node:crypto';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Ends the name of a file that is being written, or whose writer was killed. */
export const UNFINISHED = '.unfinished';

/** The file appears whole or not at all, even after a power cut, and only its owner can read it. */
export async function writePrivateFile<T>(
  path: string,
  write: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${UNFINISHED}`;
  const file = await open(draft, 'wx', 0o600);
  try {
    const result = await write(file);
    await file.sync();
    await file.close();
    await rename(draft, path);
    await syncFolder(dirname(path));
    return result;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** Some systems cannot do this, and the file is whole either way. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
