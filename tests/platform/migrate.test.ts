import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { reservePort } from '../../runtime/listen';
import { HISTORY_TABLE_SQL, migrate, requireMigrated } from '../../supabase/migrate';
import { recordingStatement } from '../../supabase/migration-files';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';

const FIRST = { '20260101000000_chips.sql': 'create table trial.chips (n int);' };
const SECOND = {
  '20260202000000_one_chip.sql': `insert into trial.chips values (1);\n${recordingStatement('20260202000000')}`,
};

let database: TestDatabase;

beforeAll(async () => {
  database = await createTestDatabase();
});
beforeEach(async () => {
  await database.db.sql.unsafe(
    `drop schema if exists trial, supabase_migrations cascade; create schema trial;
    truncate private.migrations`,
  );
});
afterAll(() => database.drop());

async function folderOf(files: Record<string, string>): Promise<string> {
  const folder = await tempFolder();
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

const chips = () => database.db.sql`select n from trial.chips`;
const history = () => database.db.sql`
  select version, name, statements from supabase_migrations.schema_migrations order by version`;

test('each migration runs once, however many starts race', async () => {
  const folder = await folderOf({ ...FIRST, ...SECOND, 'README.md': 'not SQL' });
  const applied = await Promise.all([1, 2, 3].map(() => migrate(database.url, folder)));
  expect(applied.flat()).toEqual(Object.keys({ ...FIRST, ...SECOND }));
  expect(await chips()).toEqual([{ n: 1 }]);
  expect(await history()).toEqual([
    { version: '20260101000000', name: 'chips', statements: Object.values(FIRST) },
    { version: '20260202000000', name: 'one_chip', statements: Object.values(SECOND) },
  ]);
});

test('what the Supabase CLI has recorded is not run again', async () => {
  await database.db.sql.unsafe(`${HISTORY_TABLE_SQL} create table trial.chips (n int);
    insert into supabase_migrations.schema_migrations (version) values ('20260101000000')`);
  const folder = await folderOf({ ...FIRST, ...SECOND });
  expect(await migrate(database.url, folder)).toEqual(Object.keys(SECOND));
});

test('an upgrade that fails names the file and changes nothing', async () => {
  await migrate(database.url, await folderOf(FIRST));
  const folder = await folderOf({ ...FIRST, ...SECOND, '20260303000000_bad.sql': 'select 1 / 0' });
  await expect(migrate(database.url, folder)).rejects.toThrow(/_bad\.sql failed: division by zero/);
  expect(await chips()).toEqual([]);
  expect(await history()).toHaveLength(1);
});

describe.skipIf(lacks('postgres', 'the test of a cut migration'))('cut in the middle', () => {
  test('an upgrade leaves nothing behind and can be run again', async () => {
    const cut = { '20260303000000_cut.sql': 'select pg_terminate_backend(pg_backend_pid())' };
    const files = { ...FIRST, ...SECOND };
    await expect(migrate(database.url, await folderOf({ ...files, ...cut }))).rejects.toThrow();
    expect(await migrate(database.url, await folderOf(files))).toHaveLength(2);
    expect(await chips()).toEqual([{ n: 1 }]);
  });
});

test('older code refuses a newer database', async () => {
  await migrate(database.url, await folderOf({ ...FIRST, ...SECOND }));
  const older = await folderOf(FIRST);
  await expect(migrate(database.url, older)).rejects.toThrow(/20260202000000.*Upgrade Shuffleup/);
  await expect(requireMigrated(database.url, older)).rejects.toThrow('Upgrade Shuffleup');
});

test('a command that only reads refuses an older database', async () => {
  await migrate(database.url, await folderOf(FIRST));
  const newer = await folderOf({ ...FIRST, ...SECOND });
  await expect(requireMigrated(database.url, newer)).rejects.toThrow('lacks the migration 202602');
});

test('a database that cannot be reached is named, without its password', async () => {
  const host = `127.0.0.1:${await reservePort()}`;
  const error = await migrate(`postgres://me:hunter2@${host}/postgres`).catch((error) => error);
  expect(error.message).toContain(`Cannot use the database at ${host}`);
  expect(error.message).not.toContain('hunter2');
});
