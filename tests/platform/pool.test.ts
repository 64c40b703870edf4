import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { connect } from '../../db/pool';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { lacks } from '../support/programs';

let database: TestDatabase;

beforeAll(async () => {
  database = await createTestDatabase();
  await database.db.sql`create table marks (mark_id integer primary key)`;
});
beforeEach(() => database.db.sql`truncate marks`);
afterAll(() => database.drop());

async function marks(): Promise<number[]> {
  const rows = await database.db.sql`select mark_id from marks order by 1`;
  return rows.map((row) => row.markId);
}

describe('values', () => {
  test('chips come back as numbers and credits as text', async () => {
    const [row] = await database.db.sql`
      select ${Number.MAX_SAFE_INTEGER}::bigint as chips, array[1, 2]::bigint[] as stacks,
        10.50::numeric as credits`;
    expect(row).toEqual({ chips: Number.MAX_SAFE_INTEGER, stacks: [1, 2], credits: '10.50' });
  });

  test('a bigint that a number cannot hold is an error, and the pool goes on', async () => {
    const { sql } = database.db;
    await expect(sql`select 9007199254740993::bigint`).rejects.toThrow('not a safe integer');
    expect(await sql`select 1 as one`).toEqual([{ one: 1 }]);
  });

  test('column names become camelCase and keys inside JSON stay', async () => {
    const { sql } = database.db;
    const value = { big_blind: 1, smallBlind: [{ in_play: true }] };
    expect(await sql`select ${sql.json(value)}::jsonb as blind_level`).toEqual([
      { blindLevel: value },
    ]);
  });
});

test("the driver's fragments, helpers and modifiers work from the very first query", async () => {
  const db = connect(database.url);
  const { sql } = db;
  expect(await sql`select ${sql.array(['As', 'Kd'])} as cards`).toEqual([{ cards: ['As', 'Kd'] }]);
  await Promise.all([1, 2, 3].map((markId) => sql`insert into marks ${sql({ markId })}`));
  const chosen = sql`mark_id = any(${[1, 3]})`;
  expect(await sql`select * from marks where ${chosen} order by 1`.values()).toEqual([[1], [3]]);
  expect(await sql.unsafe('select $1::bigint as n', [7])).toEqual([{ n: 7 }]);
  await expect(sql`select 1`.cursor(() => undefined)).rejects.toThrow('needs a transaction');
  await db.close();
});

describe('transactions', () => {
  test('an error that was caught inside still fails the commit', async () => {
    const attempt = database.db.transaction(async (tx) => {
      await tx`insert into marks values (1)`;
      await tx`select 1 / 0`.catch(() => undefined);
    });
    await expect(attempt).rejects.toThrow('nothing was committed');
    expect(await marks()).toEqual([]);
  });

  test('under load, no query joins a transaction that is not its own', async () => {
    const db = connect(database.url, { max: 2 });
    const ids = Array.from({ length: 1500 }, (_, id) => id);
    const rolledBack = (id: number) => id % 10 === 0;
    // The driver's own pool would pipeline this prepared statement until a BEGIN filled the line.
    const insert = (sql: typeof db.sql, id: number) => sql`insert into marks values (${id})`;
    await Promise.all([insert(db.sql, -1), insert(db.sql, -2)]);

    await Promise.allSettled(
      ids.map((id) =>
        id % 5 === 0
          ? db.transaction(async (tx) => {
              await insert(tx, id);
              if (rolledBack(id)) throw new Error('roll back');
            })
          : insert(db.sql, id).execute(),
      ),
    );
    await db.close();
    expect(await marks()).toEqual([-2, -1, ...ids.filter((id) => !rolledBack(id))]);
  });

  test('closing lets a running transaction finish and refuses a new one', async () => {
    const db = connect(database.url);
    const running = db.transaction((tx) => tx`insert into marks values (1)`);
    await Promise.all([db.close(), running]);
    await expect(db.transaction((tx) => tx`select`)).rejects.toThrow('has been closed');
    expect(await marks()).toEqual([1]);
  });
});

describe.skipIf(lacks('postgres', 'the tests of cut connections'))('a cut connection', () => {
  const cut = (pid: number) => database.db.sql`select pg_terminate_backend(${pid}, 10000)`;

  test('between statements fails the rest of its transaction and no other', async () => {
    const db = connect(database.url, { max: 1 });
    const attempt = db.transaction(async (tx) => {
      const [{ pid }] = await tx`insert into marks values (1) returning pg_backend_pid() as pid`;
      await cut(pid);
      await tx`insert into marks values (2)`.catch(() => undefined);
      await tx`insert into marks values (3)`;
    });
    const next = db.transaction((tx) => tx`insert into marks values (4)`);
    await expect(attempt).rejects.toThrow();
    await next;
    await db.close();
    expect(await marks()).toEqual([4]);
  });

  test('in a statement does not let the queued ones run outside the transaction', async () => {
    const db = connect(database.url, { max: 1 });
    const attempt = db.transaction((tx) =>
      Promise.allSettled([
        tx`select pg_terminate_backend(pg_backend_pid()), pg_sleep(${10})`,
        tx`insert into marks values (${1})`,
        tx`insert into marks values (${2})`,
      ]),
    );
    await expect(attempt).rejects.toThrow();
    await db.transaction((tx) => tx`insert into marks values (3)`);
    await db.close();
    expect(await marks()).toEqual([3]);
  });

  test('under load never hangs a query, mixes up answers or splits a transaction', async () => {
    const db = connect(database.url, { max: 3, applicationName: 'victim' });
    const wrongAnswers: unknown[] = [];
    let [attempts, failures] = [0, 0];
    const ask = async (n: number) => {
      const [row] = await db.sql`select ${n}::int as n`;
      if (row.n !== n) wrongAnswers.push(row);
    };
    const post = (n: number) =>
      db.transaction(async (tx) => {
        await tx`insert into marks values (${n})`;
        await setImmediate();
        await tx`insert into marks values (${-n})`;
      });
    await ask(0);

    async function keep(work: (n: number) => Promise<unknown>) {
      while (failures < 100) await work(++attempts).catch(() => failures++);
    }
    const cutAll = () => database.db.sql`
      select pg_terminate_backend(pid), pg_sleep(0.01) from pg_stat_activity
      where application_name = 'victim' and datname = current_database()`;
    await Promise.all([ask, ask, ask, ask, post, post, cutAll].map(keep));

    expect(wrongAnswers).toEqual([]);
    expect((await marks()).reduce((sum, mark) => sum + mark, 0)).toBe(0);
    await expect.poll(() => db.sql`select 1 as one`).toEqual([{ one: 1 }]);
    await db.close();
  });
});

test("the transaction pooler's port is refused with the reason", () => {
  expect(() => connect('postgres://me:secret@127.0.0.1:6543/postgres')).toThrow(
    /transaction pooler.*5432/,
  );
});
