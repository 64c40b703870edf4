import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { takeLock } from '../../runtime/process-lock.js';
import { spawnProgram } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

function contender(folder: string, whileHolding: string) {
  const script = `
    import fs from 'node:fs';
    import { takeLock } from './runtime/process-lock.js';
    const folder = process.argv[1];
    const lock = await takeLock(folder, Infinity);
    ${whileHolding}`;
  const started = spawnProgram(process.execPath, ['--input-type=module', '-e', script, folder]);
  onTestFinished(() => void started.child.kill());
  return started;
}

test('processes that race hold the lock one at a time', async () => {
  const folder = await tempFolder();
  await writeFile(join(folder, 'count'), '0');
  const slowIncrement = `
    const count = Number(fs.readFileSync(folder + '/count'));
    await new Promise((resolve) => setTimeout(resolve, 50));
    fs.writeFileSync(folder + '/count', String(count + 1));
    lock.release();`;
  await Promise.all(Array.from({ length: 6 }, () => contender(folder, slowIncrement).result));
  expect(await readFile(join(folder, 'count'), 'utf8')).toBe('6');
});

test('a lock counts while its holder lives, and not in a copy of the folder', async () => {
  const [folder, copy] = [await tempFolder(), await tempFolder()];
  const holder = contender(folder, "console.log('held'); setInterval(() => {}, 1000);");
  await expect.poll(() => holder.output.stdout).toContain('held');
  expect(await takeLock(folder, 0)).toEqual({ held: false, holderPid: holder.child.pid });

  await cp(folder, copy, { recursive: true });
  expect(await takeLock(copy, 0)).toMatchObject({ held: true });

  holder.child.kill('SIGKILL');
  await holder.result;
  expect(await takeLock(folder, 0)).toMatchObject({ held: true });
});
