import { execFile } from 'node:child_process';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from './temp-folder';

const run = promisify(execFile);
const asRoot = (...command: string[]) =>
  process.getuid?.() === 0 ? run(command[0], command.slice(1)) : run('sudo', ['-n', ...command]);

/** A real file system in memory, for the length of one test. */
export async function mountSmallDisk(megabytes: number) {
  const folder = await tempFolder();
  await asRoot('mount', '-t', 'tmpfs', '-o', `size=${megabytes}m,mode=1777`, 'tmpfs', folder);
  onTestFinished(async () => void (await asRoot('umount', '--lazy', folder)));
  const ballast = join(folder, 'ballast');

  return {
    folder,
    async fill() {
      const file = await open(ballast, 'a');
      const writeForEver = async () => {
        for (const chunk = Buffer.alloc(1 << 20); ;) await file.write(chunk);
      };
      await expect(writeForEver()).rejects.toMatchObject({ code: 'ENOSPC' });
      await file.close();
    },
    free: () => rm(ballast),
  };
}
