import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import { supabaseEnv } from '../backup/databases';
import { runCli } from '../support/cli';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { tempFolder } from '../support/temp-folder';

const FIXTURE = packagePath('tests/upgrade/fixtures/0.1.0.backup');

let database: TestDatabase;
let secret: string;

beforeAll(async () => {
  database = await createTestDatabase();
  await database.db.sql`insert into private.migrations (version) values ('99990101000000')`;
  secret = (await runCli(['restore', FIXTURE, '--print-key'])).stdout.trim();
});
afterAll(() => database.drop());

test.each([
  ['start', '--port', '0'],
  ['audit'],
  ['admin-link'],
  ['reset-secret', '--void-hands'],
  ['backup', 'FILE'],
  ['restore', FIXTURE],
])('%s refuses a database that a newer version has migrated', async (...args) => {
  const folder = await tempFolder();
  const named = args.map((arg) => (arg === 'FILE' ? join(folder, 'room.backup') : arg));
  expect(await runCli(named, supabaseEnv(database.url, secret))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/99990101000000, which is newer .* Upgrade Shuffleup/),
  });
  expect(await readdir(folder)).toEqual([]);
  expect(await database.db.sql`select secret_fingerprint as kept from private.room`).toEqual([
    { kept: null },
  ]);
});

test('doctor reports it', async () => {
  const env = { ...supabaseEnv(database.url, secret), PORT: '0' };
  expect(await runCli(['doctor'], env)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('99990101000000, which is newer'),
  });
});
