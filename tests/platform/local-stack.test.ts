import { cp, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkLocalStack } from '../../cli/doctor/local-stack';
import { connect } from '../../db/pool';
import { createLogger } from '../../runtime/log';
import type { LocalStackSettings } from '../../runtime/settings';
import { createAccounts } from '../../supabase/auth-accounts';
import { createDataFolder, dataPaths } from '../../supabase/local/data-folder';
import { startLocalDatabase } from '../../supabase/local/database';
import { startService } from '../../supabase/local/service';
import { startLocalStack, visitLocalDatabase } from '../../supabase/local/stack';
import { buildOnce } from '../support/cli';
import { descendantNamed, stillRunning } from '../support/processes';
import { lacks } from '../support/programs';
import { setReadOnly } from '../support/read-only';
import { tempFolder } from '../support/temp-folder';

const postgresBin = process.env.SHUFFLEUP_POSTGRES_BIN;

beforeAll(() => buildOnce('cli'));

async function start(settings: LocalStackSettings) {
  const stack = await startLocalStack({ postgresBin, ...settings }, createLogger('silent'));
  const db = connect(stack.settings.databaseUrl, { max: 1 });
  const stop = () => db.close().then(stack.stop);
  onTestFinished(stop);
  return { ...stack, db, sql: db.sql, stop };
}

describe.skipIf(lacks('postgres', 'the private cluster tests'))('the private cluster', () => {
  const startCluster = async (dataDir?: string) =>
    start({ dataDir: dataDir ?? (await tempFolder()), engine: 'postgres' });

  test('is durable, private, and at home in an awkward folder', async () => {
    const dataDir = join(await tempFolder(), `Zoë's "club" $HOME`);
    const { sql, settings } = await startCluster(dataDir);
    const [server] = await sql`
      select current_setting('fsync') as fsync, current_setting('listen_addresses') as listens`;
    expect(server).toEqual({ fsync: 'on', listens: '127.0.0.1' });
    expect((await stat(dataPaths(dataDir).room)).mode & 0o077).toBe(0);

    const guesser = connect(settings.databaseUrl.replace(/:[^:]+@/, ':guess@'));
    await expect(guesser.sql`select`).rejects.toThrow('password authentication failed');
    await guesser.close();
  });

  test('Postgres and Auth each come back at the same address after being killed', async () => {
    const { sql, settings } = await startCluster();
    const accounts = createAccounts(settings, () => undefined);
    const credentials = { email: 'ada@example.com', password: 'pocket rockets' };
    const signedUp = await accounts.signUp(credentials);
    expect(signedUp.ok).toBe(true);
    // supabase-js prints each request that fails.
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    onTestFinished(() => quiet.mockRestore());

    for (const name of ['postgres -D', 'auth-service']) {
      const victim = descendantNamed(process.pid, name);
      process.kill(victim.pid, 'SIGKILL');
      await expect.poll(() => descendantNamed(process.pid, name).pid).not.toBe(victim.pid);
      await expect.poll(() => sql`select from auth.users`).toHaveLength(1);
      await expect.poll(() => accounts.signIn(credentials)).toEqual(signedUp);
    }
  });

  test('Auth works at the first try once the database is no longer read-only', async () => {
    const { db, settings } = await startCluster();
    const accounts = createAccounts(settings, () => undefined);
    const credentials = { email: 'ada@example.com', password: 'pocket rockets' };
    const signedUp = await accounts.signUp(credentials);

    await setReadOnly(db, true);
    // This only reads, so it leaves a read-only session that has never failed.
    const stranger = { ...credentials, email: 'bob@example.com' };
    await expect.poll(() => accounts.signIn(stranger)).toMatchObject({ refusal: 'wrong-password' });
    await setReadOnly(db, false);
    expect(await accounts.signIn(credentials)).toEqual(signedUp);
  });

  test('that is read-only is mended by starting again, as the doctor advises', async () => {
    const dataDir = await tempFolder();
    const storage = async () =>
      (await checkLocalStack({ dataDir, postgresBin }, {})).find(
        ({ check }) => check === 'storage',
      );
    const first = await startCluster(dataDir);
    await first.sql`alter system set default_transaction_read_only = on`;
    await first.sql`alter role postgres set default_transaction_read_only = on`;
    await setReadOnly(first.db, true);
    expect(await storage()).toMatchObject({
      status: 'problem',
      fix: expect.stringMatching(/^Start the room again/),
    });
    await first.stop();
    expect(await storage()).toBeUndefined();

    await startCluster(dataDir);
    expect(await storage()).toMatchObject({ status: 'ok' });
  });

  test('an Auth that cannot start gives its reason, whatever the error', async () => {
    const { settings } = await startCluster();
    const databaseUrl = new URL('/gone', settings.databaseUrl).href;
    const secrets = { ...settings, jwtSecret: settings.sealingSecret };
    await expect(startService('auth', { databaseUrl, secrets, port: 0 })).rejects.toThrow(
      'could not start: database "gone" does not exist',
    );
  });

  test('a Postgres that outlived its parent is stopped before the folder is used', async () => {
    const dataDir = await tempFolder();
    const first = await startCluster(dataDir);
    await first.sql`create table kept as select 1 as n`;
    const leftover = descendantNamed(process.pid, 'postgres -D');
    process.kill(descendantNamed(process.pid, 'database-service').pid, 'SIGKILL');
    await first.databaseEnded;
    expect(stillRunning([leftover])).toHaveLength(1);

    const visit = await startLocalDatabase({ dataDir, postgresBin });
    onTestFinished(visit.stop);
    expect(stillRunning([leftover])).toEqual([]);
    const db = connect(visit.url);
    expect(await db.sql`select n from kept`).toEqual([{ n: 1 }]);
    await db.close();
  });

  test('a stopped room can be copied, and both copies run at once', async () => {
    const [original, copy] = [await tempFolder(), await tempFolder()];
    const first = await startCluster(original);
    await first.sql`create table kept as select 1 as n`;
    await first.stop();

    await cp(original, copy, { recursive: true });
    for (const room of [await startCluster(original), await startCluster(copy)]) {
      expect(await room.sql`select n from kept`).toEqual([{ n: 1 }]);
    }
  });
});

describe('a data folder is refused, and left as it was', () => {
  async function roomMadeWith(engine: object, format = 1): Promise<string> {
    const paths = dataPaths(await tempFolder());
    await createDataFolder(paths, engine);
    const room = JSON.parse(await readFile(paths.room, 'utf8'));
    await writeFile(paths.room, JSON.stringify({ ...room, format }));
    return paths.root;
  }

  test.each([
    ['by another engine', { name: 'postgres', major: 15 }, 'pglite', 1, 'made with postgres 15'],
    ['by another Postgres', { name: 'postgres', major: 9 }, undefined, 1, 'was not found'],
    ['by another PGlite', { name: 'pglite', major: 16 }, undefined, 1, 'made with pglite 16'],
    ['by a newer Shuffleup', { name: 'pglite', major: 16 }, undefined, 2, 'newer Shuffleup'],
  ])('if it was made %s', async (_, madeWith, engine, format, message) => {
    const dataDir = await roomMadeWith(madeWith, format);
    await expect(start({ dataDir, engine })).rejects.toThrow(message);
    expect(await readdir(dataDir)).toEqual(['room.json', 'run']);
  });

  test('if it holds other files', async () => {
    const dataDir = await tempFolder();
    await writeFile(join(dataDir, 'taxes.pdf'), '');
    await expect(start({ dataDir })).rejects.toThrow('holds other files');
    await expect(start({ dataDir: join(dataDir, 'taxes.pdf') })).rejects.toThrow('Cannot use');
    expect(await readdir(dataDir)).toEqual(['taxes.pdf']);
  });

  test('if its secrets are gone', async () => {
    const paths = dataPaths(await tempFolder());
    for (const folder of [paths.roomLock, paths.database]) await mkdir(folder, { recursive: true });
    await expect(start({ dataDir: paths.root })).rejects.toThrow('room.json is missing');
  });

  test('by a command that only reads, if it holds no room', async () => {
    const dataDir = await tempFolder();
    await expect(visitLocalDatabase({ dataDir })).rejects.toThrow('There is no room');
    expect(await readdir(dataDir)).toEqual([]);
  });
});
