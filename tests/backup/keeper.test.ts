import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BackupKeeper } from '../../cli/backup/keeper';
import type { Database } from '../../db/pool';
import { HOUR_MS } from '../../engine/units';
import { createLogger } from '../../runtime/log';
import { inspectBackup } from '../../supabase/backup/read-file';
import { dataPaths } from '../../supabase/local/data-folder';
import { migrate } from '../../supabase/migrate';
import { useClub } from '../db/club';
import { tempFolder } from '../support/temp-folder';
import { blankDatabase, olderDatabase, SECRET } from './databases';

const club = useClub();
const atHour = (hour: number) => new Date(Date.parse('2027-01-01T00:00Z') + hour * HOUR_MS);

async function keeperOf(db: Database, dailyKept = 2) {
  const dataDir = await tempFolder();
  const log = createLogger('silent');
  const keeper = new BackupKeeper({ db, dataDir, sealingSecret: SECRET, dailyKept, log });
  const names = async () => (await keeper.state()).kept.map(({ name }) => name);
  return { keeper, names, paths: dataPaths(dataDir) };
}

test('one is made a day, the stated number is kept, and no other file is touched', async () => {
  const { keeper, paths } = await keeperOf(club.db);
  await mkdir(paths.backups);
  const others = ['mine.backup', 'upgrade-20200101T000000Z.backup'];
  for (const name of [...others, 'daily-20200101T000000Z.backup.0a1b2c3d.unfinished']) {
    await writeFile(join(paths.backups, name), '');
  }
  for (const hour of [0, 23, 24, 47, 50, 73]) await keeper.backUpIfDue(atHour(hour));

  const kept = ['daily-20270102T000000Z.backup', 'daily-20270103T020000Z.backup'];
  expect(await readdir(paths.backups)).toEqual([...kept, ...others]);
  expect((await inspectBackup(join(paths.backups, kept[1]))).header.sealingSecret).toBe(SECRET);
});

test('a clock that is put back neither stops the backups nor loses the new one', async () => {
  const { keeper, names } = await keeperOf(club.db, 1);
  for (const hour of [2400, 0]) await keeper.backUpIfDue(atHour(hour));
  expect(await names()).toEqual(['daily-20270101T000000Z.backup']);
});

test('a failure is shown until a backup succeeds', async () => {
  const { keeper, paths } = await keeperOf(club.db);
  await writeFile(paths.backups, 'in the way');
  await expect(keeper.backUpIfDue(atHour(0))).rejects.toThrow();
  expect(await keeper.state()).toMatchObject({
    kept: [],
    failure: expect.stringContaining('EEXIST'),
  });
  await rm(paths.backups);
  await keeper.backUpIfDue(atHour(0));
  expect(await keeper.state()).toMatchObject({ kept: [{ kind: 'daily' }], failure: null });
});

test('one that is due waits for play to end, but only for six hours', async () => {
  const { keeper, names } = await keeperOf(club.db);
  const id = await club.event();
  await club.db.sql`update tournaments set status = 'running' where id = ${id}`;
  onTestFinished(() => club.db.sql`update tournaments set status = 'registering'`.then(() => {}));
  for (const hour of [0, 24, 29, 30]) await keeper.backUpIfDue(atHour(hour));
  expect(await names()).toEqual(['daily-20270102T060000Z.backup', 'daily-20270101T000000Z.backup']);
});

test('an upgrade is backed up first, or does not happen', async () => {
  const older = await olderDatabase(7);
  const { keeper, names, paths } = await keeperOf(older.db);
  await writeFile(paths.backups, 'in the way');
  await expect(keeper.backUpIfUpgrading()).rejects.toThrow('The room was not upgraded');
  await rm(paths.backups);

  await keeper.backUpIfUpgrading();
  const [name] = await names();
  expect((await inspectBackup(join(paths.backups, name))).header.migrations).toHaveLength(7);

  await rm(paths.backups, { recursive: true });
  await migrate(older.url);
  await keeper.backUpIfUpgrading();
  expect(await names()).toEqual([]);
});

test('none is made of a new room, or when they are turned off', async () => {
  const blank = await blankDatabase();
  const fresh = await keeperOf(blank.db);
  await fresh.keeper.backUpIfUpgrading();
  await migrate(blank.url);
  await fresh.keeper.backUpIfDue(atHour(0));

  const off = await keeperOf(club.db, 0);
  await writeFile(off.paths.version, '0.0.1');
  await off.keeper.backUpIfUpgrading();
  await off.keeper.backUpIfDue(atHour(0));
  expect([...(await fresh.names()), ...(await off.names())]).toEqual([]);
});
