import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../cli/backup/back-up';
import { checkAccounts } from '../../cli/doctor/accounts';
import { createAccounts } from '../../supabase/auth-accounts';
import { startLocalAuth } from '../../supabase/local/auth';
import { migrate } from '../../supabase/migrate';
import { FIRST_RELEASE, readMigrations } from '../../supabase/migration-files';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';
import { olderDatabase, pushedDatabase, restoreTo, SECRET } from './databases';

const ANN = { email: 'ann@example.com', password: 'pocket rockets' };
const keys = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };

async function liteOn({ url }) {
  const secrets = { ...keys, jwtSecret: randomUUID() };
  const auth = await startLocalAuth({ databaseUrl: url, secrets, port: 0 });
  onTestFinished(() => auth.stop());
  return createAccounts({ ...keys, supabaseUrl: auth.url }, console.error);
}

/** As Postgres prints them, so that a string which holds an object is not taken for one. */
async function metadataOf({ db }): Promise<unknown[]> {
  const [row] = await db.sql`
    select raw_app_meta_data::text as app, raw_user_meta_data::text as own, identity_data::text as identity
    from auth.users u join auth.identities on user_id = u.id`;
  return [row.app, row.own, row.identity].map((text) => JSON.parse(text));
}

const STRINGS = Array(3).fill(expect.any(String));
const OBJECTS = [
  { provider: 'email', providers: ['email'] },
  expect.objectContaining({ email: ANN.email }),
  expect.objectContaining({ email: ANN.email }),
];

async function moved({ db }) {
  const [file, target] = [join(await tempFolder(), 'room.backup'), await pushedDatabase()];
  await backUp(db, file, { sealingSecret: SECRET });
  await restoreTo(target, file);
  return target;
}

test('metadata arrives in a project as objects, and Lite reads those when the room moves back', async () => {
  const local = await pushedDatabase();
  const signedUp = await (await liteOn(local)).signUp(ANN);
  expect(await metadataOf(local)).toEqual(STRINGS);

  const project = await moved(local);
  expect(await metadataOf(project)).toEqual(OBJECTS);

  // Supabase allows this, and an owner's own page may have stored it.
  await project.db.sql`update auth.users set raw_user_meta_data = null`;
  const back = await moved(project);
  expect(await metadataOf(back)).toEqual(OBJECTS.with(1, {}));
  const accounts = await liteOn(back);
  expect(await accounts.changePassword(ANN, 'big slick suited')).toEqual(signedUp);
  expect(await accounts.signIn({ ...ANN, password: 'big slick suited' })).toEqual(signedUp);
});

test('an upgrade repairs a room that version 0.1.0 has moved', async () => {
  const project = await olderDatabase(FIRST_RELEASE.length);
  await (await liteOn(project)).signUp(ANN);
  expect(await metadataOf(project)).toEqual(STRINGS);
  await migrate(project.url);
  expect(await metadataOf(project)).toEqual(OBJECTS);
});

describe.skipIf(lacks('postgres', 'the test of a role without rights'))('on Postgres', () => {
  test('a role that may not repair them still upgrades, and the doctor gives the remedy', async () => {
    const project = await pushedDatabase();
    const { sql } = project.db;
    await (await liteOn(project)).signUp(ANN);
    await sql`alter table auth.users add instance_id uuid`;
    const { file, text } = readMigrations().find(({ name }) => name === 'account_metadata');
    const repair = text.slice(0, text.indexOf('insert into private.migrations'));

    await project.db.transaction((tx) => tx.unsafe(`set local role anon; ${repair}`));
    expect(await checkAccounts(sql)).toMatchObject({
      status: 'problem',
      fix: expect.stringContaining(file),
    });
    await sql.unsafe(repair);
    expect(await checkAccounts(sql)).toMatchObject({ status: 'ok' });
  });
});
