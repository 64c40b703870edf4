import { describe, expect, onTestFinished, test } from 'vitest';
import { openRelay } from '../../bench/chaos/relay';
import { connect } from '../../db/pool';
import { withConnection } from '../../supabase/with-connection';
import { createTestDatabase } from '../support/database';
import { lacks } from '../support/programs';

async function behindRelay(options) {
  const database = await createTestDatabase();
  const relay = await openRelay(database.url);
  const db = connect(relay.url, options);
  onTestFinished(async () => {
    await db.close();
    relay.close();
    await database.drop();
  });
  return { db, relay, direct: database.db };
}

const pidsOf = async ({ sql }, count: number) => {
  const ask = () => sql`select pg_backend_pid() as pid, pg_sleep(0.2)`;
  return new Set((await Promise.all(Array.from({ length: count }, ask))).map(([row]) => row.pid));
};

describe.skipIf(lacks('postgres', 'the tests of deadlines'))('waiting for the database', () => {
  test('a silent connection fails its query, and takes the unused ones with it', async () => {
    const { db, relay } = await behindRelay({ max: 3, patienceSeconds: 2 });
    await expect.poll(async () => (await pidsOf(db, 3)).size).toBe(3);
    relay.silence();
    await expect(db.sql`select 1`).rejects.toThrow('The database has not answered for 2 seconds');
    expect((await pidsOf(db, 3)).size).toBeGreaterThan(0);
  });

  test('a transaction whose connection goes silent fails, and stores nothing', async () => {
    const { db, relay, direct } = await behindRelay({ patienceSeconds: 2 });
    const attempt = db.transaction(async (tx) => {
      await tx`update club set name = 'Changed'`;
      relay.silence();
    });
    await expect(attempt).rejects.toThrow('has not answered');
    expect(await direct.sql`select from club where name = 'Changed'`).toHaveLength(0);
  });

  test('Postgres ends a statement that takes too long, unless its transaction asks for more', async () => {
    const { db } = await behindRelay({ patienceSeconds: 2 });
    const [timedOut, patient] = await Promise.allSettled([
      db.sql`select pg_sleep(60)`,
      db.transaction(async (tx) => {
        await tx`set local statement_timeout = 0`;
        return (await tx`select pg_sleep(4)`).count;
      }, 600),
    ]);
    expect([timedOut.reason.code, patient.value]).toEqual(['57014', 1]);
  });

  test('only so many wait for a connection, and only for so long', async () => {
    const { db } = await behindRelay({ max: 1, maxWaiting: 2, patienceSeconds: 1 });
    await db.transaction(async () => {
      const waits = await Promise.allSettled([1, 2, 3].map(() => db.sql`select`));
      expect(waits.map(({ reason }) => reason.message)).toEqual([
        'No connection to the database came free in 2 seconds',
        'No connection to the database came free in 2 seconds',
        '2 queries wait for the database',
      ]);
    }, 600);
    expect(await db.sql`select`).toHaveLength(1);
  });

  test('a migration’s connection has a deadline too', async () => {
    const { relay } = await behindRelay({});
    const attempt = withConnection(relay.url, 1, async (sql) => {
      relay.silence();
      await sql`select`;
    });
    await expect(attempt).rejects.toThrow('has not answered for 1 seconds');
  });
});
