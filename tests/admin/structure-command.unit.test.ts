import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

async function run(sheet: string, ...flags: string[]) {
  const file = join(await tempFolder(), 'blinds.csv');
  await writeFile(file, sheet);
  return runCli(['structure', file, ...flags]);
}

test('standard output holds the JSON alone, with notes that also go to standard error', async () => {
  const { status, stdout, stderr } = await run(
    'Blinds;Min\n5/1.000;12\nPause;5\nGood luck',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).levels).toEqual([
    { level: 1, small: 5, big: 1000, ante: 0, duration: 12 },
    { break: true, duration: 5 },
  ]);
  expect(JSON.parse(stdout).notes).toEqual([expect.stringMatching(/Row 4 .*"Good luck"/)]);
  expect(stderr).toMatch(/Row 4 .*"Good luck"/);
});

test('a refused sheet or a missing file exits with 1 and the cause', async () => {
  const refused = await run('Blinds;Min\n50/10;12', '--json');
  expect(refused).toMatchObject({ status: 1, stdout: '' });
  expect(refused.stderr).toMatch(/blinds\.csv: Row 2: the small blind \(50\) is over/);
  expect(await runCli(['structure', 'nowhere.csv'])).toMatchObject({
    status: 1,
    stderr: 'nowhere.csv: There is no such file.\n',
  });
});
