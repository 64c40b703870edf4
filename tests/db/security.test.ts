import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { changeMember } from '../../club/members/manage';
import { post } from '../../db/credits/ledger';
import { openSession } from '../../db/members/sessions';
import type { Sql } from '../../db/pool';
import { updateClub } from '../../db/settings/club';
import { appendFeed } from '../../db/tournaments/feed';
import { codeOf } from '../../runtime/user-error';
import { OWN, PUBLIC } from '../secrecy/readable-tables';
import { ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

const OWN_TABLES = Object.keys(OWN);
const NO_RIGHT = '42501';
const OUR_SCHEMAS = ['public', 'private'];

const club = useClub();
let me: string;
let suspended: string;
let tables: { schema: string; name: string; column: string }[];

beforeAll(async () => {
  const id = await club.event();
  [me, suspended] = await club.fill(id, 2);
  await club.event({ passwordHash: 'a hash', guestIds: [me] });
  await appendFeed(club.db.sql, id, { type: 'resumed' });
  await dealer(club.db, id).seat();
  await dealer(club.db, id).finish([suspended], [me]);
  await settleAll(club);
  for (const member of [me, suspended]) await club.adjust(member, 'ticket-grant', 500);
  await openSession(club.db.sql, me);
  ok(await changeMember(club, { adminId: club.adminId, memberId: suspended }, { type: 'suspend' }));

  tables = await club.db.sql`
    select relnamespace::regnamespace::text as schema, relname as name, (
      select attname from pg_attribute where attrelid = c.oid and attnum > 0 and attidentity = ''
      order by attnum limit 1) as column
    from pg_class c
    where relnamespace::regnamespace::text = any(${OUR_SCHEMAS}) and relkind in ('r', 'p', 'v', 'm')
    order by relname`;
});

/** Runs as the Data API would for this member or a visitor. Null if the role has no right. */
function as<T>(userId: string | null, work: (tx: Sql) => Promise<T>): Promise<T | null> {
  return club.db
    .transaction(async (tx) => {
      await tx`select set_config('request.jwt.claims', ${JSON.stringify({ sub: userId })}, true)`;
      await tx`select set_config('request.jwt.claim.sub', ${userId ?? ''}, true)`;
      await tx`set local role ${tx(userId ? 'authenticated' : 'anon')}`;
      return work(tx);
    })
    .catch((error) => {
      if (codeOf(error) === NO_RIGHT) return null;
      throw error;
    });
}

async function readableBy(userId: string | null) {
  const readable = [];
  for (const { schema, name } of tables) {
    if ((await as(userId, (tx) => tx`select from ${tx(schema)}.${tx(name)}`))?.length)
      readable.push(name);
  }
  return readable;
}

describe('the catalogue', () => {
  test('every table has row-level security, and no policy or grant lets an API role write', async () => {
    const faults = await club.db.sql`
      select oid::regclass::text as fault from pg_class
      where relnamespace::regnamespace::text = any(${OUR_SCHEMAS}) and relkind in ('r', 'p')
        and (not relrowsecurity or exists (
          select from unnest(array['anon', 'authenticated']) role
          where has_table_privilege(role, oid, 'insert, update, delete, truncate')))
      union all
      select tablename from pg_policies where schemaname = any(${OUR_SCHEMAS}) and cmd <> 'SELECT'`;
    expect([...faults]).toEqual([]);
  });

  test('every function has an empty search path, and an API role can call none', async () => {
    const functions = await club.db.sql`
      select proname, proconfig::text, exists (
        select from unnest(array['anon', 'authenticated']) role
        where has_function_privilege(role, oid, 'execute')
          and has_schema_privilege(role, pronamespace, 'usage')) as callable
      from pg_proc where pronamespace::regnamespace::text = any(${OUR_SCHEMAS})`;
    expect(functions.length).toBeGreaterThan(0);
    for (const found of functions) {
      expect(found).toMatchObject({
        callable: false,
        proconfig: expect.stringContaining('search_path=\\"\\"'),
      });
    }
  });

  test('every foreign key has an index', async () => {
    const bare = await club.db.sql`
      select conname from pg_constraint
      where contype = 'f' and connamespace::regnamespace::text = any(${OUR_SCHEMAS})
        and not exists (select from pg_index where indrelid = conrelid and indkey[0] = conkey[1])`;
    expect([...bare]).toEqual([]);
  });
});

describe.each(['as migrated', 'with everything granted, as Supabase Lite leaves it'])(
  '%s',
  (grants) => {
    beforeAll(async () => {
      await updateClub(club.db.sql, { membersOnly: false });
      if (grants === 'as migrated') return;
      await club.db.sql`grant all on all tables in schema public to anon, authenticated`;
    });

    test('a visitor reads what is public, and a member also what is their own', async () => {
      expect(await readableBy(null)).toEqual(PUBLIC);
      expect(await readableBy(me)).toEqual([...PUBLIC, ...OWN_TABLES].sort());
    });

    test("a member reads nothing of another's wallet, tickets or standing with the admins", async () => {
      const owners = await as(
        me,
        (tx) => tx`
      select id from profiles union select user_id from wallets union select user_id from tickets
      union select user_id from tournament_entries union select user_id from ledger_transfers
      union select (select user_id from ledger_transfers where id = transfer_id) from ledger_postings`,
      );
      expect(owners?.map((row) => row.id)).toEqual([me]);
    });

    test('nobody writes anything, not even an admin', async () => {
      for (const userId of [null, me, club.adminId]) {
        for (const { schema, name, column } of tables) {
          const table = `${schema}.${name}`;
          expect(
            await as(userId, (tx) => tx.unsafe(`insert into ${table} default values`)),
            table,
          ).toBeNull();
          for (const change of [
            `update ${table} set ${column} = ${column}`,
            `delete from ${table}`,
          ]) {
            const result = await as(userId, (tx) => tx.unsafe(change)).catch((error) => {
              expect(error.message).toContain('append-only');
            });
            expect(result?.count ?? 0, change).toBe(0);
          }
        }
      }
    });

    test('a members-only room shows itself to active members alone', async () => {
      await updateClub(club.db.sql, { membersOnly: true });
      expect(await readableBy(null)).toEqual([]);
      expect(await readableBy(randomUUID())).toEqual([]);
      expect(await readableBy(suspended)).toEqual(OWN_TABLES);
      expect(await readableBy(me)).toEqual([...PUBLIC, ...OWN_TABLES].sort());
    });
  },
);

describe('the ledger refuses, even from the server,', () => {
  const transfer = (cause: string, postings: Record<string, number>) =>
    club.db.transaction((tx) => post(tx, [{ cause, kind: 'grant', userId: me, postings }]));

  test('a transfer that does not balance', async () => {
    await expect(transfer('odd', { wallet: 100, grants: -99 })).rejects.toThrow('does not balance');
  });

  test('the same cause twice', async () => {
    await transfer('once', { wallet: 1, grants: -1 });
    await expect(transfer('once', { wallet: 1, grants: -1 })).rejects.toThrow('cause');
  });

  test('an overdraft', async () => {
    await expect(transfer('red', { wallet: -1e9, grants: 1e9 })).rejects.toThrow('balance_check');
  });

  test.each([
    'update ledger_postings set amount = -amount',
    'delete from ledger_transfers',
    'truncate ledger_postings',
    'delete from private.admin_acts',
  ])('%s', async (statement) => {
    await expect(club.db.sql.unsafe(statement)).rejects.toThrow('append-only');
    await club.expectSound();
  });
});
