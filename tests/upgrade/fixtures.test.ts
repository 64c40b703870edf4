// Each fixture is a room as some release left it. None is ever changed or removed.
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readClub } from '../../db/settings/club';
import { packagePath } from '../../runtime/package-root';
import { listBackups } from '../../supabase/local/backup-folder';
import { dataPaths } from '../../supabase/local/data-folder';
import { finishScene, serve } from '../backup/room-in-play';
import { runCli } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const FIXTURES = packagePath('tests/upgrade/fixtures');
const versions = readdirSync(FIXTURES).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);

test('the series begins with the first release', () => {
  expect(versions).toContain('0.1.0');
});

test.each(versions)(
  'the room that %s left in mid-hand opens, and its event ends',
  async (version) => {
    const dataDir = await tempFolder();
    const restored = await runCli([
      'restore',
      join(FIXTURES, `${version}.backup`),
      '--data',
      dataDir,
    ]);
    expect(restored).toMatchObject({ status: 0, stderr: '' });

    // As if another release had last run the folder, so that this start is an upgrade.
    const paths = dataPaths(dataDir);
    await writeFile(paths.version, '0.0.1\n');
    const scene = JSON.parse(await readFile(join(FIXTURES, `${version}.json`), 'utf8'));
    const served = await serve({ dataDir });
    await finishScene(served, scene);
    if (version === '0.1.0') expect((await readClub(served.db.sql)).directorCapCents).toBeNull();

    const kinds = async () => (await listBackups(paths.backups)).map(({ kind }) => kind).sort();
    await expect.poll(kinds).toEqual(['daily', 'upgrade']);
  },
);
