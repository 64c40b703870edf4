import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { joinClub } from '../../club/members/join';
import { openSession } from '../../db/members/sessions';
import { connect, type Database } from '../../db/pool';
import { STORAGE_FAULTS } from '../../runtime/storage-fault';
import { ok, servicesOn } from '../db/club';
import { standInProject } from '../hosted/stand-in-project';
import { spawnCli } from '../support/cli';
import { lacks } from '../support/programs';
import { setReadOnly } from '../support/read-only';
import { startRoom, type Room } from '../support/room';
import { mountSmallDisk } from '../support/small-disk';

const SLOWLY = { timeout: 100_000, interval: 200 };
const STACK_TRACE = /^\s+at .+:\d+:\d+/m;

const healthOf = async ({ url }: Room) => (await fetch(`${url}/healthz`)).json();

/** Returns the function that reads the floor page as an admin. */
async function floorPageOf({ url }: Room, db: Database) {
  const userId = randomUUID();
  ok(await joinClub(servicesOn(db), { userId, name: 'Owner' }));
  await db.sql`update profiles set role = 'admin' where id = ${userId}`;
  const [cookie] = sessionCookie(await openSession(db.sql, userId), false).split(';');
  return async () =>
    (await (await fetch(`${url}/admin`, { headers: { cookie } })).text()).replaceAll('&#x27;', "'");
}

async function expectMoreHands({ sql }: Database) {
  // The demo's history has hands too, dated earlier.
  const hands = async () =>
    (await sql`select from private.hands where ended_at > now() - interval '1 hour'`).length;
  await expect.poll(hands, SLOWLY).toBeGreaterThan((await hands()) + 2);
}

describe.skipIf(lacks('postgres', 'the tests of a project’s storage'))('a project', () => {
  test('that is read-only is named everywhere, and plays on once it is mended', async () => {
    const { problem } = STORAGE_FAULTS['read-only'];
    const project = await standInProject();
    const room = await project.start({ demo: true, env: { SHUFFLEUP_PACE: '0.1' } });
    const floorPage = await floorPageOf(room, project.db);
    await expectMoreHands(project.db);

    await setReadOnly(project.db, true);
    await expect.poll(async () => (await healthOf(room)).problems).toContain(problem);
    await expect.poll(floorPage).toContain(problem);
    expect(await project.diagnose('storage')).toMatchObject({
      status: 'problem',
      message: problem,
    });
    const start = await project.cli(['start', '--port', '0']);
    expect(start).toMatchObject({ status: 1, stderr: expect.stringContaining(problem) });
    expect(start.stderr).not.toMatch(STACK_TRACE);

    await setReadOnly(project.db, false);
    await expect.poll(async () => (await healthOf(room)).problems, SLOWLY).toEqual([]);
    expect(await floorPage()).not.toContain(problem);
    await expectMoreHands(project.db);
  });

  test('that nears its size limit is warned of, and is still healthy', async () => {
    const project = await standInProject();
    const env = { SHUFFLEUP_DATABASE_LIMIT_MB: '5' };
    const warning = /The database holds \d+ MB, and its limit is 5 MB/;
    const room = await project.start({ env });

    expect(await healthOf(room)).toEqual({
      ok: true,
      problems: [],
      warnings: [expect.stringMatching(warning)],
    });
    expect(await (await floorPageOf(room, project.db))()).toMatch(warning);
    expect(room.process.output.stdout).toMatch(warning);
    expect(await project.diagnose('storage', env)).toMatchObject({ status: 'warning' });
    expect(await project.diagnose('storage', { SHUFFLEUP_DATABASE_LIMIT_MB: '500' })).toMatchObject(
      { status: 'ok' },
    );
  });
});

const cannotFill =
  lacks('mount', 'the tests of a full disk') || lacks('postgres', 'the tests of a full disk');

describe.skipIf(cannotFill)('a real disk', () => {
  test(
    'is warned of when low, named when full, and loses nothing',
    { timeout: 240_000 },
    async () => {
      const { problem } = STORAGE_FAULTS['disk-full'];
      const disk = await mountSmallDisk(200);
      const options = {
        dataDir: join(disk.folder, 'data'),
        demo: true,
        env: { SHUFFLEUP_PACE: '0.1' },
      };
      const room = await startRoom(options);
      const db = connect(await room.databaseUrl(), { max: 1 });
      onTestFinished(() =>
        db
          .close()
          .then(room.stop)
          .then(() => undefined),
      );
      const floorPage = await floorPageOf(room, db);
      const low = /disk has only \d+ MB free/;
      expect(await healthOf(room)).toMatchObject({
        ok: true,
        warnings: [expect.stringMatching(low)],
      });
      expect(room.process.output.stdout).toMatch(low);
      expect(await floorPage()).toMatch(low);
      await expectMoreHands(db);

      await disk.fill();
      await expect.poll(async () => (await healthOf(room)).problems).toContain(problem);
      await expect.poll(floorPage).toContain(problem);
      expect(await room.cli(['doctor'])).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('its disk is full'),
      });
      await disk.free();
      await expect.poll(async () => (await healthOf(room)).problems, SLOWLY).toEqual([]);
      await expectMoreHands(db);

      await room.stop();
      await disk.fill();
      const start = (SHUFFLEUP_DATA: string) =>
        spawnCli(['start', '--port', '0'], { SHUFFLEUP_DATA });
      const newRoom = await (await start(join(disk.folder, 'new'))).result;
      expect(newRoom).toMatchObject({ status: 1, stderr: expect.stringContaining(problem) });
      expect(newRoom.stderr).not.toMatch(STACK_TRACE);

      // Postgres may find room in the files that it already has, and then the room does open.
      const again = await start(options.dataDir);
      onTestFinished(() => void again.child.kill());
      await expect.poll(() => again.output.stdout + again.output.stderr).toContain(problem);
      again.child.kill();
      expect((await again.result).stderr).not.toMatch(STACK_TRACE);
      await disk.free();
      expect(await room.cli(['audit'])).toMatchObject({ status: 0 });
    },
  );
});
