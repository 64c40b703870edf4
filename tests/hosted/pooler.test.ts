import { describe, expect, test } from 'vitest';
import { isTransactionPooler, TRANSACTION_POOLER } from '../../db/pool/pooler';
import { lacks } from '../support/programs';
import { startPgBouncer } from './pgbouncer';
import { standInProject } from './stand-in-project';

const cannotRun =
  lacks('postgres', 'the pooler’s tests') || lacks('pgbouncer', 'the pooler’s tests');

describe.skipIf(cannotRun)('through PgBouncer', () => {
  test.each([
    ['refuses a ninth client', { max_client_conn: 8 }],
    ['leaves a ninth client waiting', { default_pool_size: 8 }],
  ])('60 lobbies load at once, and hands are dealt, when it %s', async (_, limit) => {
    const project = await standInProject();
    const DATABASE_URL = await startPgBouncer(project.url, { pool_mode: 'session', ...limit });
    const room = await project.start({ demo: true, env: { DATABASE_URL, SHUFFLEUP_PACE: '0.1' } });
    // The demo's history has hands too, dated earlier.
    const hands = async () =>
      (await project.db.sql`select from private.hands where ended_at > now() - interval '1 hour'`)
        .length;

    const loads = await Promise.all(Array.from({ length: 60 }, () => fetch(room.url)));
    expect(loads.map(({ status }) => status)).toEqual(Array(60).fill(200));
    await expect.poll(hands, { timeout: 100_000 }).toBeGreaterThan((await hands()) + 3);
  });

  test('transaction mode is known by its behaviour, and refused by each command', async () => {
    const project = await standInProject();
    const DATABASE_URL = await startPgBouncer(project.url, { pool_mode: 'transaction' });
    const sessions = await startPgBouncer(project.url, { pool_mode: 'session' });
    const urls = [DATABASE_URL, sessions, project.url];
    expect(await Promise.all(urls.map(isTransactionPooler))).toEqual([true, false, false]);

    for (const command of [['doctor', '--port', '0'], ['start', '--port', '0'], ['audit']]) {
      const { status, stdout, stderr } = await project.cli(command, { DATABASE_URL });
      expect([status, stdout + stderr]).toEqual([
        1,
        expect.stringContaining(TRANSACTION_POOLER.problem),
      ]);
    }
  });
});
