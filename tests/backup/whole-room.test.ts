import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { runCli } from '../support/cli';
import { TEST_ENGINE } from '../support/programs';
import { tempFolder } from '../support/temp-folder';
import { finishScene, playToAFlop, serve } from './room-in-play';

const refusal = (message: string) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringContaining(message),
});

test(`a room on PGlite is backed up in mid-hand, and its event finishes on ${TEST_ENGINE}`, async () => {
  const folder = await tempFolder();
  const [file, oldData, newData] = ['room.backup', 'old', 'new'].map((name) => join(folder, name));
  const old = await serve({ dataDir: oldData, env: { SHUFFLEUP_DATABASE: 'pglite' } });
  const scene = await playToAFlop(old);

  const backup = await old.room.cli(['backup', file, '--json']);
  expect(backup).toMatchObject({ status: 0, stderr: expect.stringContaining('secret') });
  const contents = { file, has_key: true, accounts: 3, tournaments: 3, hands_in_play: 1 };
  expect(JSON.parse(backup.stdout)).toMatchObject(contents);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await old.room.cli(['backup', file])).toEqual(refusal('--force'));

  const oldFolder = await readDataFolder(dataPaths(oldData));
  expect(await old.room.cli(['restore', file])).toEqual(refusal('is in use by Shuffleup'));
  await old.stop();
  expect(await old.room.cli(['restore', file])).toEqual(refusal('already holds a room'));
  expect(await readDataFolder(dataPaths(oldData))).toEqual(oldFolder);

  const cut = join(folder, 'cut.backup');
  await writeFile(cut, (await readFile(file)).subarray(0, -1));
  expect(await runCli(['restore', cut, '--data', newData])).toEqual(refusal('is damaged'));
  expect(await readdir(folder)).toEqual(['cut.backup', 'old', 'room.backup']);

  const env = { SHUFFLEUP_DATABASE: TEST_ENGINE };
  expect(await runCli(['restore', file, '--data', newData], env)).toMatchObject({ status: 0 });
  expect((await readDataFolder(dataPaths(newData))).engine.name).toBe(TEST_ENGINE);
  await finishScene(await serve({ dataDir: newData }), scene);
});
