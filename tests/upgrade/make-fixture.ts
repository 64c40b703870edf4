// `npm run fixture`. It runs under Vitest, whose rigs it plays with.
import { existsSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { packagePath } from '../../runtime/package-root';
import { playToAFlop, serve } from '../backup/room-in-play';

test(`make the fixture of ${version}`, async () => {
  const path = packagePath('tests/upgrade/fixtures', version);
  if (existsSync(`${path}.backup`)) {
    throw new Error(`${path}.backup exists. Raise the version in package.json first.`);
  }
  const served = await serve({});
  const scene = await playToAFlop(served);
  expect(await served.room.cli(['backup', `${path}.backup`])).toMatchObject({ status: 0 });
  await chmod(`${path}.backup`, 0o644);
  const json = await format(JSON.stringify(scene), { parser: 'json', printWidth: 100 });
  await writeFile(`${path}.json`, json);
});
