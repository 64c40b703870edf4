import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

/** Postgres's log of writes alone may grow to 2 GB. */
export const ROOMY_BYTES = 3e9;

/** Under this, a failure is put down to the disk: Postgres adds to its log 16 MB at a time. */
export const TIGHT_BYTES = 32e6;

/** Under this, the disk counts as full before anything has failed. */
export const FULL_BYTES = 1e6;

/** On the disk that holds the folder, or would. */
export async function freeBytesAt(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(nearestExisting(folder));
  return bavail * bsize;
}

export function nearestExisting(path: string): string {
  let nearest = resolve(path);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  return nearest;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
