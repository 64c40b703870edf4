import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../cli/backup/back-up';
import { restore } from '../../cli/backup/restore';
import { joinClub } from '../../club/members/join';
import { closeSeason } from '../../club/seasons/close';
import { importResults } from '../../club/seasons/imports';
import { createSeason } from '../../club/seasons/save';
import { saveChipSet } from '../../club/structures/chip-set';
import { audit } from '../../db/audit/audit';
import { checkFingerprint } from '../../db/fingerprint';
import { createSealer } from '../../runtime/sealing';
import { inspectBackup } from '../../supabase/backup/read-file';
import { writeSnapshot } from '../../supabase/backup/snapshot';
import { requireMigrated } from '../../supabase/migrate';
import { ok, servicesOn, useClub } from '../db/club';
import { buildOnce } from '../support/cli';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';
import {
  blankDatabase,
  contentsOf,
  olderDatabase,
  pushedDatabase,
  restoreTo,
  SECRET,
} from './databases';

const AWKWARD = `two\nlines\r, a tab\t, "quotes" 'too', \\N \\u0000 \u2028 {a,b} ♠ 🂡`;
const LOG = 'private.admin_acts';

const club = useClub();

async function backupOf(db = club.db): Promise<string> {
  const file = join(await tempFolder(), 'room.backup');
  await backUp(db, file, { sealingSecret: SECRET });
  return file;
}

/** A changed backup whose checksum is right. */
async function rewritten(change: (text: string) => string): Promise<string> {
  const file = await backupOf();
  const whole = gunzipSync(await readFile(file)).toString();
  const text = change(whole.replace(/{"sha256".*\n$/, ''));
  const sha256 = createHash('sha256').update(text).digest('hex');
  await writeFile(file, gzipSync(`${text}${JSON.stringify({ sha256 })}\n`));
  return file;
}

beforeAll(async () => {
  const { sql } = club.db;
  await checkFingerprint(sql, createSealer(SECRET).fingerprint);
  const id = await club.event();
  await club.fill(id, 3);
  const pointsTable = [{ fromEntries: 2, points: [500], restPoints: 0 }];
  const terms = { name: 'Old', firstDay: '2020-01-01', lastDay: '2020-12-31', pointsTable };
  const season = ok(await createSeason(club, club.adminId, { ...terms, formula: 'table' }));
  const by = { adminId: club.adminId, seasonId: season.id };
  const results = [{ name: 'A guest', place: 1, knockouts: 0, givenPoints: null }];
  ok(
    await importResults(club, by, [
      { name: '', day: '2020-02-02', entries: 4, multiplier: 1.5, results },
    ]),
  );
  ok(await closeSeason(club, by));
  ok(await saveChipSet(club, club.adminId, [{ value: 25, colour: 'green', count: 200 }]));
  await sql`update club set name = ${AWKWARD}, setup_done = ${[AWKWARD, 'NULL', '']}`;
  await sql`
    insert into auth.users (id, email, encrypted_password)
    values (${club.adminId}, 'owner@example.com', 'a hash')`;
  // More rows than a batch and more bytes than a chunk, with JSON that only `json` keeps as it is.
  await sql`
    insert into private.hands
      (tournament_id, number, table_number, user_ids, record, sealed_cards, started_at)
    select ${id}, n, 1, array[${club.adminId}::uuid],
      case n when 1 then 'null'
        else format('{"z": 1.50,\n "a": "%s"}', repeat(md5(n::text), 40)) end::json,
      sha256(n::text::bytea), clock_timestamp()
    from generate_series(1, 1001) n`;
});

test('every row comes back as it was, also from a backup of the restored room', async () => {
  const [first, second] = [await blankDatabase(), await pushedDatabase()];
  await restoreTo(first, await backupOf());
  await restoreTo(second, await backupOf(first.db));

  const before = await contentsOf(club.db);
  const logged = expect.stringContaining('""restore""');
  expect(await contentsOf(second.db)).toEqual({
    ...before,
    [LOG]: [...before[LOG], logged, logged],
    'private.audit_mark': [],
    'private.audit_changes': [],
    // A restored room is held, and takes what was due as dealt with.
    'private.message_hold': ['(t)'],
    'private.messages': before['private.messages'].map((row) => row.replace(/f\)$/, 't)')),
  });
  // Numbering goes on where it stopped.
  for (const { db } of [first, second]) {
    ok(await joinClub(servicesOn(db), { userId: randomUUID(), name: 'Newcomer' }));
    expect(await audit(db)).toEqual([]);
  }
});

test('a backup from an older version is loaded under its own schema, and then migrated', async () => {
  const [older, target] = [await olderDatabase(7), await blankDatabase()];
  const file = await backupOf(older.db);
  expect((await inspectBackup(file)).header.migrations).toHaveLength(7);
  await expect(restoreTo(await pushedDatabase(), file)).rejects.toThrow('migrated further');

  await restoreTo(target, file);
  await requireMigrated(target.url);
  expect(await target.db.sql`select display_name from profiles`).toEqual([{ displayName: 'Ann' }]);
});

test('tables are found in the catalog, and one that the target lacks is reported', async () => {
  const tables = `
    create table public."Hens" (id int generated always as identity primary key, egg int,
      twice int generated always as (id * 2) stored);
    create table public.eggs (id int primary key, hen int not null references public."Hens");
    alter table public."Hens" add foreign key (egg) references public.eggs;`;
  const [source, target] = [await pushedDatabase(), await pushedDatabase()];
  await source.db.sql.unsafe(`${tables} create table public.geese (id int);
    insert into "Hens" default values; insert into eggs values (7, 1); update "Hens" set egg = 7`);
  const file = await backupOf(source.db);

  await target.db.sql.unsafe(`${tables} insert into "Hens" default values`);
  await expect(restoreTo(target, file)).rejects.toThrow('already has rows in public."Hens"');
  await target.db.sql`delete from "Hens"`;
  expect((await restoreTo(target, file)).leftOut).toEqual(['public.geese']);
  await target.db.sql`insert into "Hens" default values`;
  expect(await target.db.sql`select * from "Hens" order by id`).toEqual([
    { id: 1, egg: 7, twice: 2 },
    { id: 2, egg: null, twice: 4 },
  ]);
});

describe('restore refuses, and changes nothing,', () => {
  test('a file that is cut or altered anywhere', async () => {
    const file = await backupOf();
    const whole = await readFile(file);
    const text = gunzipSync(whole).toString();
    const places = [0.001, 0.3, 0.6].map((share) => 10 + Math.floor(share * whole.length));
    const spoiled = [
      ...[0, 1, ...places, whole.length - 1].map((at) => whole.subarray(0, at)),
      ...places.map((at) => Buffer.from(whole).fill('?', at, at + 16)),
      gzipSync(text.replace('"1000.00"', '"9000.00"')),
      gzipSync(text.replace(/^\[.*\n/m, '')),
      gzipSync(text.replace(/{"sha256".*\n$/, '')),
      gzipSync(text + text),
      gzipSync('some other archive'),
      Buffer.from(text),
    ];
    const dataDir = join(dirname(file), 'data');
    for (const bytes of spoiled) {
      await writeFile(file, bytes);
      await expect(restore(file, { kind: 'local', dataDir })).rejects.toThrow('is damaged');
    }
    await expect(restore(`${file}x`, { kind: 'local', dataDir })).rejects.toThrow('Cannot read');
    expect(await readdir(dirname(file))).toEqual(['room.backup']);
  });

  test('a backup that is newer, or whose rows do not fit', async () => {
    const target = await blankDatabase();
    const before = await contentsOf(target.db);
    for (const [from, to, message] of [
      ['"format":1', '"format":2', 'newer version: it has format 2'],
      ['"migrations":[', '"migrations":["99990101000000",', 'newer version'],
      ['"columns":["id"', '"columns":["nickname"', 'has a column nickname'],
      [/^\["[^"]+","Owner".*\n/m, '', 'violates foreign key'],
    ]) {
      const file = await rewritten((text) => text.replace(from, to));
      await expect(restoreTo(target, file)).rejects.toThrow(message);
      expect(await contentsOf(target.db)).toEqual(before);
    }
  });

  test('a data folder, when loading fails half-way', async () => {
    const file = await rewritten((text) => text.replace('"1000.00"', '"plenty"'));
    const dataDir = await tempFolder();
    await buildOnce('cli');
    await expect(restore(file, { kind: 'local', dataDir })).rejects.toThrow('"plenty"');
    expect(await readdir(dataDir)).toEqual([]);

    await writeFile(join(dataDir, 'notes.txt'), '');
    await expect(restore(file, { kind: 'local', dataDir })).rejects.toThrow('holds other files');
    expect(await readdir(dataDir)).toEqual(['notes.txt']);
  });

  test('a database that holds a room, or whose SHUFFLEUP_SECRET is another', async () => {
    const [file, before] = [await backupOf(), await contentsOf(club.db)];
    await expect(restoreTo(club, file)).rejects.toThrow('already holds a room');
    await expect(restoreTo(club, file, { secret: `${SECRET}!` })).rejects.toThrow('--print-key');
    expect(await contentsOf(club.db)).toEqual(before);
  });
});

test('a backup that is stopped, or has the wrong key, leaves the last file as it was', async () => {
  const file = await backupOf();
  const before = await readFile(file);
  const stopped = { sealingSecret: SECRET, signal: AbortSignal.abort() };
  await expect(backUp(club.db, file, stopped)).rejects.toThrow('No backup was made');
  await expect(backUp(club.db, file, { sealingSecret: 'another' })).rejects.toThrow('wrong key');
  expect(await readdir(dirname(file))).toEqual(['room.backup']);
  expect((await readFile(file)).equals(before)).toBe(true);
});

describe.skipIf(lacks('postgres', 'the backup tests that need two sessions'))('on Postgres', () => {
  test('a backup is of one moment, though credits move while it is written', async () => {
    const chunks: Buffer[] = [];
    const members = () => club.db.sql`select from profiles`;
    const before = await members();
    // The first chunk is full before the profiles and the ledger have been read.
    const file = {
      async appendFile(chunk: Buffer) {
        chunks.push(chunk);
        await club.member();
      },
    };
    await club.db.transaction((tx) => writeSnapshot(tx, file, { sealingSecret: SECRET }));
    expect((await members()).length).toBeGreaterThan(before.length + 1);

    const [path, target] = [join(await tempFolder(), 'room.backup'), await pushedDatabase()];
    await writeFile(path, Buffer.concat(chunks));
    expect((await restoreTo(target, path)).rows['public.profiles']).toBe(before.length);
    expect(await audit(target.db)).toEqual([]);
  });

  test('a role that is no superuser restores accounts in the form that Supabase Auth reads', async () => {
    const target = await blankDatabase();
    const url = new URL(target.url);
    const role = (url.username = `owner_${randomUUID().slice(0, 8)}`);
    await target.db.sql.unsafe(`
      create role ${role} login bypassrls password '${url.password}';
      grant create on database ${url.pathname.slice(1)} to ${role};
      grant all on schema public to ${role};
      grant usage on schema auth to ${role};
      grant select, insert on all tables in schema auth to ${role};
      alter table auth.users add instance_id uuid`);
    onTestFinished(async () => {
      await target.db.sql.unsafe(`drop owned by ${role} cascade; drop role ${role}`);
    });

    await restoreTo({ url: url.href }, await backupOf());
    expect(await target.db.sql`select * from auth.users`).toMatchObject([
      {
        ...{ id: club.adminId, email: 'owner@example.com', encryptedPassword: 'a hash' },
        instanceId: '00000000-0000-0000-0000-000000000000',
        ...{ confirmationToken: '', recoveryToken: '', emailChange: '', emailChangeTokenNew: '' },
      },
    ]);
  });
});
