import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { watchAccounts } from '../../app/auth/watch-accounts';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { checkAccounts } from '../../cli/doctor/accounts';
import { joinClub } from '../../club/members/join';
import { signOutShutAccounts } from '../../db/members/accounts';
import { findViewer, openSession } from '../../db/members/sessions';
import { createLogger } from '../../runtime/log';
import { useApi } from '../api/api-room';
import { ok } from '../db/club';
import { lacks } from '../support/programs';

const api = useApi();
const { club } = api;

async function member() {
  const id = randomUUID();
  await club.db.sql`insert into auth.users (id, email) values (${id}, ${`${id}@example.com`})`;
  ok(await joinClub(club, { userId: id, name: `Member ${id.slice(0, 8)}` }));
  const [session, token] = [await openSession(club.db.sql, id), await api.token(id)];
  return {
    id,
    session,
    token,
    access: async () => [
      (await findViewer(club.db.sql, session)) !== null,
      (await api.ask('GET /me', { token })).status,
    ],
  };
}

async function socketOf(headers: Record<string, string>) {
  const socket = new WebSocket(api.socketUrl(), { headers, origin: api.url });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

test.each([
  ['banned', `update auth.users set banned_until = now() + interval '1 day' where id = $1`],
  ['deleted', 'delete from auth.users where id = $1'],
  ['softly deleted', 'update auth.users set deleted_at = now() where id = $1'],
])('a user who is %s in Supabase loses sessions, tokens and sockets', async (_, statement) => {
  const [shut, other] = [await member(), await member()];
  const [cookie] = sessionCookie(shut.session, false).split(';');
  const sockets = [
    await socketOf({ cookie }),
    await socketOf({ authorization: `Bearer ${shut.token}` }),
  ];
  const closed = Promise.all(sockets.map((socket) => once(socket, 'close')));
  expect(await shut.access()).toEqual([true, 200]);

  await club.db.sql.unsafe(statement, [shut.id]);
  expect(await shut.access()).toEqual([false, 401]);
  onTestFinished(watchAccounts({ db: club.db, bus: api.bus, log: createLogger('error') }, 20));
  await closed;

  await club.db
    .sql`update auth.users set banned_until = null, deleted_at = null where id = ${shut.id}`;
  expect(await shut.access()).toEqual([false, 401]);
  expect(await other.access()).toEqual([true, 200]);
});

test('a ban that has run out shuts nobody out', async () => {
  const { id, access } = await member();
  await club.db
    .sql`update auth.users set banned_until = now() - interval '1 second' where id = ${id}`;
  expect(await signOutShutAccounts(club.db.sql)).toEqual([]);
  expect(await access()).toEqual([true, 200]);
  expect(await checkAccounts(club.db.sql)).toMatchObject({ status: 'ok' });
});

describe.skipIf(lacks('postgres', 'the test of a role without rights'))('on Postgres', () => {
  test.each([
    ['may not select them', 'revoke select on auth.users from ROLE'],
    ['sees none through row-level security', 'alter table auth.users enable row level security'],
  ])('a role that %s takes no user for deleted, and the doctor says so', async (_, hide) => {
    const { session } = await member();
    const undo = new Error('Undo');
    const tried = club.db.transaction(async (tx) => {
      const setUp = `
        create role ROLE;
        grant usage on schema auth, private to ROLE;
        grant select on auth.users to ROLE;
        grant execute on all functions in schema private to ROLE;
        alter table private.sessions owner to ROLE;
        alter table profiles owner to ROLE;
        ${hide}; set local role ROLE`;
      await tx.unsafe(setUp.replaceAll('ROLE', `owner_${randomUUID().slice(0, 8)}`));
      expect(await findViewer(tx, session)).not.toBeNull();
      expect(await signOutShutAccounts(tx)).toEqual([]);
      expect(await checkAccounts(tx)).toMatchObject({ status: 'warning' });
      throw undo;
    });
    await expect(tried).rejects.toBe(undo);
  });
});
