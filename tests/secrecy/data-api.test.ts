import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import WebSocket from 'ws';
import { register } from '../../club/entries/register';
import { joinClub } from '../../club/members/join';
import { openSession } from '../../db/members/sessions';
import { updateClub } from '../../db/settings/club';
import { appendFeed } from '../../db/tournaments/feed';
import { startLocalAuth, type LocalAuth } from '../../supabase/local/auth';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { ok, useClub } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { lacks } from '../support/programs';
import { runSupabase } from '../support/supabase-cli';
import { OWN, PUBLIC } from './readable-tables';

interface Relation {
  schema: string;
  name: string;
  column: string;
}

const club = useClub();
let lite: LocalAuth;
let clients: Record<'visitor' | 'stranger' | 'member', SupabaseClient>;
let memberId: string;
let relations: Relation[];

beforeAll(async () => {
  // Lite prints each refusal with its stack.
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { secrets } = await readDataFolder(dataPaths(inject('template').dataDir));
  lite = await startLocalAuth({ databaseUrl: club.url, secrets, port: 0 });
  const [visitor, stranger, member] = [1, 2, 3].map(() =>
    createClient(lite.url, secrets.publishableKey, {
      auth: { persistSession: false, autoRefreshToken: false },
      realtime: { transport: WebSocket },
    }),
  );
  clients = { visitor, stranger, member };
  // An account with no profile, which says of itself that it is an admin's.
  const options = { data: { role: 'admin', status: 'active' } };
  const password = 'pocket rockets';
  await stranger.auth.signUp({ email: 'stranger@example.com', password, options });
  memberId = (await member.auth.signUp({ email: 'ann@example.com', password })).data.user.id;
  ok(await joinClub(club, { userId: memberId, name: 'Ann' }));

  const id = await club.event();
  const [other] = await club.fill(id, 1);
  ok(await register(club, { tournamentId: id, userId: memberId }));
  await club.event({ passwordHash: 'a hash', guestIds: [memberId] });
  await appendFeed(club.db.sql, id, { type: 'resumed' });
  await dealer(club.db, id).seat();
  await dealer(club.db, id).finish([other], [memberId]);
  await settleAll(club);
  for (const each of [memberId, other]) await club.adjust(each, 'ticket-grant', 500);
  await openSession(club.db.sql, memberId);

  relations = await club.db.sql`
    select table_schema as schema, table_name as name,
      (array_agg(column_name::text order by is_identity, ordinal_position))[1] as column
    from information_schema.columns
    where table_schema not in ('pg_catalog', 'information_schema')
    group by 1, 2 order by 2`;
});
afterAll(() => lite?.stop());

const from = (client: SupabaseClient, { schema, name }: Omit<Relation, 'column'>) =>
  client.schema(schema).from(name);

async function readBy(client: SupabaseClient): Promise<Record<string, Record<string, unknown>[]>> {
  const read = {};
  for (const relation of relations) {
    const { data } = await from(client, relation).select();
    if (data?.length) read[relation.name] = data;
  }
  return read;
}

/** Every row of the product's, as the server sees it. */
async function contents(): Promise<Record<string, Record<string, unknown>[]>> {
  const { sql } = club.db;
  const all = {};
  for (const { schema, name } of relations.filter(({ schema }) => schema !== 'auth')) {
    const rows = await sql`select to_jsonb(r) as row from ${sql(schema)}.${sql(name)} r order by 1`;
    all[name] = rows.map(({ row }) => row);
  }
  return all;
}

describe.each([false, true])('through supabase-js, with members-only %s,', (membersOnly) => {
  beforeAll(() => updateClub(club.db.sql, { membersOnly }));

  test.each(['visitor', 'stranger'])('a %s reads only what is public', async (who) => {
    expect(Object.keys(await readBy(clients[who]))).toEqual(membersOnly ? [] : PUBLIC);
  });

  test('a member reads what is public, and what is their own', async () => {
    const read = await readBy(clients.member);
    expect(Object.keys(read)).toEqual([...PUBLIC, ...Object.keys(OWN)].sort());
    const owners = Object.entries(OWN).flatMap(([name, column]) =>
      read[name].map((row) =>
        column
          ? row[column]
          : read.ledger_transfers.find(({ id }) => id === row.transfer_id)?.user_id,
      ),
    );
    expect(new Set(owners)).toEqual(new Set([memberId]));
    expect(JSON.stringify(read)).not.toMatch(/@example\.com|a hash/);
  });

  test.each(['visitor', 'member'])('a %s writes nothing', async (who) => {
    const before = await contents();
    for (const relation of relations) {
      const { column, name } = relation;
      const table = () => from(clients[who], relation);
      // A true row, so that what refuses it is the lack of a right and not a constraint.
      const row = before[name]?.[0] ?? { [column]: null };
      const answers = [
        await table().insert(row).select(),
        await table().upsert(row).select(),
        await table().update(row).not(column, 'is', null).select(),
        await table().delete().not(column, 'is', null).select(),
      ];
      for (const { data, error } of answers) {
        expect(data ?? [], name).toEqual([]);
        expect(error?.code ?? '', name).not.toMatch(/^23/);
      }
    }
    expect(await contents()).toEqual(before);
  });

  test.each(['visitor', 'member'])('a %s calls no function', async (who) => {
    const functions = await club.db.sql`
      select pronamespace::regnamespace::text as schema, proname as name,
        to_jsonb(coalesce(proargnames[1:pronargs], '{}')) as parameters
      from pg_proc
      where pronamespace::regnamespace::text not in ('pg_catalog', 'information_schema')`;
    expect(functions.map(({ name }) => name)).toContain('may_see_room');
    for (const { schema, name, parameters } of functions) {
      const args = Object.fromEntries(parameters.map((parameter) => [parameter, null]));
      for (const asked of new Set([schema, 'public'])) {
        const { error } = await clients[who].schema(asked).rpc(name, args);
        expect(error, `${asked}.${name}`).not.toBeNull();
      }
    }
  });
});

describe.skipIf(lacks('postgres', 'the advisors'))('supabase db advisors', () => {
  async function advise() {
    const flags = [`--remote=${club.url}?sslmode=disable`, '--level=warn', '--fail-on=warn'];
    const { status, stdout, stderr } = await runSupabase(['db', 'advisors', ...flags]);
    return { status, report: stdout + stderr };
  }

  test('reports no error or warning, and would report an unguarded table', async () => {
    const { status, report } = await advise();
    expect(status, report).toBe(0);

    await club.db.sql`alter table wallets disable row level security`;
    expect(await advise()).toEqual({ status: 1, report: expect.stringContaining('wallets') });
  });
});
