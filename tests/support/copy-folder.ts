import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Copies what is in `from`, with its owners and modes. Node's own `cp` is slow on a database's files. */
export async function copyFolder(from: string, to: string): Promise<void> {
  await promisify(execFile)('cp', ['-Rp', `${from}/.`, to]);
}
