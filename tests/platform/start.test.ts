import { readdir } from 'node:fs/promises';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../db/pool';
import { listen } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { startLocalStack } from '../../supabase/local/stack';
import { buildOnce, runCli, spawnCli, spawnProgram } from '../support/cli';
import { descendantNamed, descendantsOf, stillRunning } from '../support/processes';
import { lacks, TEST_ENGINE } from '../support/programs';
import { readBanner, startRoom, type Room, type RoomOptions } from '../support/room';
import { tempFolder } from '../support/temp-folder';

async function open(options: RoomOptions): Promise<Room> {
  const room = await startRoom(options);
  onTestFinished(async () => void (await room.stop()));
  return room;
}

async function query(room: Room, statement: string) {
  const db = connect(await room.databaseUrl());
  return db.sql.unsafe(statement).finally(() => db.close());
}

async function handsPlayed(room: Room): Promise<number> {
  const { tournaments } = await (await fetch(`${room.url}/api/v1/tournaments`)).json();
  return tournaments
    .filter(({ name }) => name === 'Bot Turbo')
    .reduce((sum, { hands_played }) => sum + hands_played, 0);
}

const statusOf = async (url: string) => (await fetch(url)).status;
const refusal = (message: string) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringContaining(message),
});

describe.each(['postgres', 'pglite'])('a room on %s', (engine) => {
  const skip = engine === 'postgres' && lacks('postgres', 'the tests of starting on Postgres');
  const env = { SHUFFLEUP_DATABASE: engine };

  test('keeps its data and leaves no process, however it is stopped', { skip }, async () => {
    const dataDir = await tempFolder();
    const first = await open({ dataDir, env });
    expect(await statusOf(`${first.url}/healthz`)).toBe(200);
    expect(first.adminLink).toContain(`${first.url}/join/`);
    expect(await statusOf(first.adminLink)).toBe(200);
    await query(first, 'create schema trial; create table trial.kept as select 1 as n');

    const rival = await first.cli(['start', '--port', '0']);
    expect(rival).toEqual(refusal(`${dataDir} is already in use`));
    expect(await first.cli(['audit', '--json'])).toMatchObject({ status: 0 });

    const firstStack = descendantsOf(first.process.child.pid);
    expect(firstStack.length).toBeGreaterThanOrEqual(2);
    expect(await first.stop('SIGINT')).toMatchObject({ status: 0 });
    expect(stillRunning(firstStack)).toEqual([]);

    const second = await open({ dataDir });
    expect(second.process.output.stderr).not.toContain('Updated the database');
    await query(second, 'insert into trial.kept values (2)');
    const secondStack = descendantsOf(second.process.child.pid);
    await second.stop('SIGKILL');
    await expect.poll(() => stillRunning(secondStack)).toEqual([]);

    const audit = await second.cli(['audit', '--json']);
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, problems: [] });

    const third = await open({ dataDir });
    const thirdStack = descendantsOf(third.process.child.pid);
    await query(third, 'insert into trial.kept values (3)');
    process.kill(descendantNamed(third.process.child.pid, 'database-service').pid, 'SIGKILL');
    expect(await third.process.result).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('database process has ended'),
    });
    expect(stillRunning(thirdStack)).toEqual([]);

    const last = await open({ dataDir });
    expect(await query(last, 'select sum(n) from trial.kept')).toEqual([{ sum: 6 }]);
  });

  test(
    'stopped in its first start, deals the demo and later goes on with it',
    // PGlite is slow to start, and `.ci/try-package` deals the demo on it.
    { skip: engine !== TEST_ENGINE },
    async () => {
      const dataDir = await tempFolder();
      const starting = await spawnCli(['start', '--port', '0', '--data', dataDir], env);
      await expect.poll(() => readdir(dataDir), { interval: 10 }).toContain('database.new');
      const stack = descendantsOf(starting.child.pid);
      starting.child.kill('SIGTERM');
      expect(await starting.result).toMatchObject({ status: 0, stdout: '' });
      expect(stillRunning(stack)).toEqual([]);

      const demo = await open({ dataDir, demo: true, env: { SHUFFLEUP_PACE: '0.1' } });
      await expect.poll(() => handsPlayed(demo)).toBeGreaterThan(0);
      const { status, stderr } = await demo.stop();
      expect({ status, stderr }).toEqual({
        status: 0,
        stderr: expect.not.stringContaining('error'),
      });

      const again = await open({ dataDir, env: { SHUFFLEUP_PACE: '0.1' } });
      const before = await handsPlayed(again);
      await expect.poll(() => handsPlayed(again), { timeout: 90_000 }).toBeGreaterThan(before);
      expect(await again.cli(['audit'])).toMatchObject({ status: 0 });
    },
  );
});

test.each(['database-service', 'auth-service'])(
  'killed just as its %s begins, a room leaves no process',
  async (service) => {
    const starting = await spawnCli(['start', '--port', '0', '--data', await tempFolder()]);
    const { pid } = starting.child;
    await expect.poll(() => descendantNamed(pid, service), { interval: 5 }).toBeDefined();
    const stack = descendantsOf(pid);
    starting.child.kill('SIGKILL');
    await expect.poll(() => stillRunning(stack)).toEqual([]);
  },
);

test('a signal to "npm start" alone stops the room', async () => {
  await buildOnce('web');
  const npm = spawnProgram('npm', ['start', '--', '--port', '0', '--data', await tempFolder()]);
  onTestFinished(() => void npm.child.kill());
  await readBanner(npm);
  const room = descendantsOf(npm.child.pid);
  npm.child.kill('SIGTERM');
  await expect.poll(() => stillRunning(room)).toEqual([]);
});

test('given a Supabase project, the room starts no stack and holds to its secret', async () => {
  await buildOnce('cli');
  const local = { dataDir: await tempFolder(), postgresBin: process.env.SHUFFLEUP_POSTGRES_BIN };
  const project = await startLocalStack(local, createLogger('silent'));
  onTestFinished(project.stop);
  const env = {
    DATABASE_URL: project.settings.databaseUrl,
    SUPABASE_URL: project.settings.supabaseUrl,
    SUPABASE_PUBLISHABLE_KEY: project.settings.publishableKey,
    SUPABASE_SECRET_KEY: project.settings.secretKey,
    SHUFFLEUP_SECRET: 'a'.repeat(32),
  };

  const room = await open({ env });
  expect(await statusOf(room.url)).toBe(200);
  expect(descendantsOf(room.process.child.pid)).toEqual([]);
  expect(await readdir(room.dataDir)).toEqual([]);
  await room.stop();

  const changed = { ...env, SHUFFLEUP_SECRET: 'b'.repeat(32) };
  expect(await runCli(['start', '--port', '0'], changed)).toEqual(refusal('SHUFFLEUP_SECRET'));
});

describe('a start that is refused writes nothing', () => {
  async function start(args: string[], env = {}) {
    const dataDir = await tempFolder();
    const result = await runCli(['start', '--data', dataDir, ...args], env);
    expect(await readdir(dataDir)).toEqual([]);
    return result;
  }

  test('a bad setting', async () => {
    expect(await start([], { SHUFFLEUP_PACE: 'fast' })).toEqual(refusal('SHUFFLEUP_PACE must be'));
    expect(await start(['--port', '99999'])).toEqual(refusal('--port must be'));
  });

  test('a port in use', async () => {
    const squatter = createServer();
    const port = await listen(squatter, 0);
    onTestFinished(() => void squatter.close());
    expect(await start(['--port', `${port}`])).toEqual(refusal(`Port ${port} is already in use`));
  });

  test('a role that needs a bus between processes', async () => {
    expect(await start(['--role', 'worker'])).toEqual(refusal('NATS'));
  });

  test('wrong usage', async () => {
    expect(await start(['--role', 'dealer'])).toEqual({ ...refusal('dealer'), status: 2 });
    expect(await start(['--fast'])).toEqual({ ...refusal('--fast'), status: 2 });
  });
});
