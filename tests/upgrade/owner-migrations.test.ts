import { createHash } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { backUp } from '../../cli/backup/back-up';
import { packagePath } from '../../runtime/package-root';
import { inspectBackup } from '../../supabase/backup/read-file';
import { listPending, migrate, requireMigrated } from '../../supabase/migrate';
import {
  FIRST_RECORDED,
  FIRST_RELEASE,
  migrationsFolder,
  readMigrations,
  recordingStatement,
} from '../../supabase/migration-files';
import {
  blankDatabase,
  olderDatabase,
  pushedDatabase,
  restoreTo,
  SECRET,
} from '../backup/databases';
import { lacks } from '../support/programs';
import { runSupabase } from '../support/supabase-cli';
import { tempFolder } from '../support/temp-folder';

const OURS = readMigrations().map(({ version }) => version);
const LATER = readMigrations()
  .map(({ file }) => file)
  .slice(FIRST_RELEASE.length);

/** Before, between and after Shuffleup's, and with names that could be Shuffleup's. */
const OWNERS = {
  '20200101000000_club.sql': 'create table public.trophies (name text);',
  '20261225000150_shuffleup.sql': "insert into public.trophies values ('Cup');",
  '29990101000000_shuffleup_own_migrations.sql': 'alter table public.trophies add year int;',
};
const NEWER = { '29990202000000_next.sql': recordingStatement('29990202000000') };

async function supabase({ url }, args: string[], files = {}) {
  const result = await runSupabase([...args, `--remote=${url}?sslmode=disable`, '--yes'], files);
  expect(result.status, result.stderr).toBe(0);
}

const push = (database, files) => supabase(database, ['db', 'push', '--include-all'], files);

async function checkoutWith(files: Record<string, string>): Promise<string> {
  const folder = await tempFolder();
  await cp(migrationsFolder(), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

async function backupOf({ db }): Promise<string> {
  const file = join(await tempFolder(), 'room.backup');
  await backUp(db, file, { sealingSecret: SECRET });
  return file;
}

/** The check that version 0.1.0 makes. */
const refusedByFirstRelease = async ({ db }) =>
  (await db.sql`select version from supabase_migrations.schema_migrations`).some(
    ({ version }) => version > '20261225001600',
  );

describe.skipIf(lacks('postgres', "the tests of an owner's migrations"))('with the CLI', () => {
  test.each([
    ['the room', pushedDatabase],
    ['"db push"', blankDatabase],
  ])("where %s applied Shuffleup's, the owner's pass and a newer one does not", async (_, make) => {
    const database = await make();
    await push(database, OWNERS);
    expect(await migrate(database.url)).toEqual([]);
    expect(await migrate(database.url, await checkoutWith(OWNERS))).toEqual([]);
    await requireMigrated(database.url);

    const file = await backupOf(database);
    expect((await inspectBackup(file)).header).toMatchObject({
      migrations: OURS,
      otherMigrations: ['20200101000000', '20261225000150', '29990101000000'],
    });
    expect((await restoreTo(await blankDatabase(), file)).leftOut).toEqual(['public.trophies']);

    await push(database, { ...OWNERS, ...NEWER });
    await expect(migrate(database.url)).rejects.toThrow(/29990202000000.*Upgrade Shuffleup/);
  });

  test('nothing runs twice after "migration repair" has emptied the history', async () => {
    const database = await pushedDatabase();
    await supabase(database, ['migration', 'repair', '--status', 'reverted', ...OURS]);
    expect(await database.db.sql`select from supabase_migrations.schema_migrations`).toEqual([]);
    expect(await migrate(database.url)).toEqual([]);
  });
});

test("a room of 0.1.0 is upgraded past the owner's migrations, even one of the same version", async () => {
  const database = await olderDatabase(FIRST_RELEASE.length);
  await database.db.sql`
    insert into supabase_migrations.schema_migrations (version, name)
    values (${FIRST_RECORDED}, 'mine'), ('29990101000000', 'mine')`;
  expect(await migrate(database.url)).toEqual(LATER);
  expect(await migrate(database.url)).toEqual([]);
});

test('0.1.0 refuses a database that this version has upgraded', async () => {
  const database = await olderDatabase(FIRST_RELEASE.length);
  expect(await refusedByFirstRelease(database)).toBe(false);
  await migrate(database.url);
  expect(await refusedByFirstRelease(database)).toBe(true);
});

test("an owner's file in the checkout is applied once, and no other command waits for it", async () => {
  const [database, folder] = [await pushedDatabase(), await checkoutWith(OWNERS)];
  await requireMigrated(database.url, folder);
  expect(await migrate(database.url, folder)).toEqual(Object.keys(OWNERS));
  expect(await listPending(database.url, folder)).toEqual([]);
  expect(await listPending(database.url)).toEqual([]);
});

test('a later entry that does not say whose it is counts as a newer version', async () => {
  const { db, url } = await pushedDatabase();
  await db.sql`insert into supabase_migrations.schema_migrations values ('29990101000000')`;
  await expect(migrate(url)).rejects.toThrow('Upgrade Shuffleup');
});

test("a backup of 0.1.0 that lists an owner's migration is not from a newer version", async () => {
  const text = gunzipSync(await readFile(packagePath('tests/upgrade/fixtures/0.1.0.backup')))
    .toString()
    .replace(/{"sha256".*\n$/, '')
    .replace('"20261225001600"', '"20261225001600","29990101000000"');
  const sha256 = createHash('sha256').update(text).digest('hex');
  const file = join(await tempFolder(), 'room.backup');
  await writeFile(file, gzipSync(`${text}${JSON.stringify({ sha256 })}\n`));
  expect((await inspectBackup(file)).header.migrations).toContain('29990101000000');
});
