// `npm run fixture`. It runs under Vitest, whose rigs it plays with.
import { existsSync } from 'node:fs';
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../app/api';
import { openApiDocument } from '../../app/http/api/openapi';
import { definitions } from '../../live/protocol.schema.json';
import { version } from '../../package.json';
import { packagePath } from '../../runtime/package-root';
import { playToAFlop, serve } from '../backup/room-in-play';
import { RIGHTS } from '../secrecy/routes';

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

test(`note what ${version} promises to programs`, async () => {
  const folder = packagePath('tests/upgrade/released', version);
  const routes = Object.entries(RIGHTS).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  const files = {
    'openapi.json': JSON.stringify(openApiDocument(OPERATIONS)),
    'routes.txt': routes.join('\n'),
    'server-frames.schema.json': JSON.stringify({
      $ref: '#/definitions/ServerMessage',
      definitions,
    }),
  };
  // This refuses a folder that is there already.
  await mkdir(folder);
  for (const [name, text] of Object.entries(files))
    await writeFile(`${folder}/${name}`, `${text}\n`);
});
