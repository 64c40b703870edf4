import { PGlite } from '@electric-sql/pglite';
import postgres from 'postgres';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../db/pool';
import { PGLITE_MAJOR } from '../../supabase/local/database';
import { openGate, type Gate } from '../../supabase/local/pglite-gate';

let pglite: PGlite;
let gate: Gate;

beforeAll(async () => {
  pglite = await PGlite.create();
  gate = await openGate(pglite, 'secret');
});
afterAll(() => gate.close().then(() => pglite.close()));

const urlWith = (password: string) => `postgres://postgres:${password}@127.0.0.1:${gate.port}/x`;

function client(password = 'secret') {
  const db = connect(urlWith(password), { max: 2 });
  onTestFinished(() => db.close());
  return db;
}

test('data folders record the Postgres version that the pinned PGlite really is', async () => {
  const [{ version }] = await client().sql`select current_setting('server_version') as version`;
  expect(Number.parseInt(version, 10)).toBe(PGLITE_MAJOR);
});

test('a wrong password is refused', async () => {
  await expect(client('guess').sql`select`).rejects.toThrow('password authentication failed');
});

test('busy clients each get their own answers, errors and transactions', async () => {
  const clients = [client(), client(), client()];
  await clients[0].sql`create table kept (n int)`;
  const numbers = Array.from({ length: 900 }, (_, n) => n);
  const answers = await Promise.all(
    numbers.map(async (n) => {
      const db = clients[n % 3];
      if (n % 7 === 0) return db.sql`select ${n}::int / 0`.catch((error) => error.code);
      if (n % 5 !== 0) return (await db.sql`select ${n}::int as n`)[0].n;
      const insert = db.transaction(async (tx) => {
        await tx`insert into kept values (${n})`;
        if (n % 2 === 0) throw new Error('roll back');
      });
      return insert.catch(() => undefined).then(() => n);
    }),
  );
  expect(answers).toEqual(numbers.map((n) => (n % 7 === 0 ? '22012' : n)));
  const kept = await clients[0].sql`select n from kept order by n`;
  expect(kept.map(({ n }) => n)).toEqual(numbers.filter((n) => n % 10 === 5 && n % 7 !== 0));
});

test('thousands of errors leave the one session usable', async () => {
  const { sql } = client();
  for (let n = 0; n < 5000; n++) await sql`select 1 / 0`.catch(() => undefined);
  expect(await sql`select 1 as one`).toEqual([{ one: 1 }]);
});

test('a value larger than a network packet goes in and comes out whole', async () => {
  const text = 'AsKd'.repeat(1_000_000);
  const [row] = await client().sql`select ${text}::text as text`;
  expect(row.text === text).toBe(true);
});

test('a client that leaves in mid-transaction is rolled back and cleaned up after', async () => {
  const leaver = postgres(urlWith('secret'), { max: 1 });
  await leaver`begin`;
  await leaver`create table abandoned (n int)`;
  await leaver.end({ timeout: 0 });

  const { sql } = client();
  expect(await sql`select to_regclass('abandoned') as name`).toEqual([{ name: null }]);
  const leftOver = () => sql`select from pg_prepared_statements where statement like 'create%'`;
  await expect.poll(leftOver).toHaveLength(0);
});

test('a client that goes silent in a transaction is cut off, and the next gets its turn', async () => {
  const impatient = await openGate(pglite, 'secret', 300);
  const [silent, next] = [1, 2].map(() =>
    connect(`postgres://postgres:secret@127.0.0.1:${impatient.port}/x`),
  );
  const abandoned = silent.transaction(async (tx) => {
    await tx`create table abandoned ()`;
    expect(await next.sql`select to_regclass('abandoned') as name`).toEqual([{ name: null }]);
    await tx`select`;
  });
  await expect(abandoned).rejects.toThrow(/CONNECTION_|connection/);
  await Promise.all([silent.close(), next.close()]);
  await impatient.close();
});
