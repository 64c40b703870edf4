import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen, reservePort } from '../../runtime/listen';
import type { Accounts } from '../../supabase/accounts';
import { createAccounts } from '../../supabase/auth-accounts';
import { createLocalAccountAdmin } from '../../supabase/local/account-admin';
import { startLocalAuth, type LocalAuth } from '../../supabase/local/auth';
import { createTestDatabase, type TestDatabase } from '../support/database';

const keys = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };
const password = 'pocket rockets';
const refused = (refusal: string) => ({ ok: false, refusal });
const newcomer = () => ({
  email: `${randomUUID()}@example.com`,
  password,
  clientAddress: '192.0.2.7',
});

describe('on the local stack', () => {
  let database: TestDatabase;
  let auth: LocalAuth;
  let accounts: Accounts;

  beforeAll(async () => {
    database = await createTestDatabase();
    const secrets = { ...keys, jwtSecret: randomUUID() };
    auth = await startLocalAuth({ databaseUrl: database.url, secrets, port: 0 });
    const admin = createLocalAccountAdmin(database.url);
    accounts = createAccounts({ ...keys, supabaseUrl: auth.url }, console.error, admin);
  });
  afterAll(() => auth.stop().then(database.drop));

  async function member() {
    const credentials = newcomer();
    const signedUp = await accounts.signUp(credentials);
    expect(signedUp).toEqual({ ok: true, userId: expect.any(String) });
    return { credentials, signedUp };
  }

  test('a member signs in as the user who signed up, and Auth keeps no session', async () => {
    const { credentials, signedUp } = await member();
    const email = credentials.email.toUpperCase();
    expect(await accounts.signIn({ email, password })).toEqual(signedUp);
    expect(await database.db.sql`select from auth.sessions`).toHaveLength(0);
  });

  test('each mistake has its own refusal', async () => {
    const { credentials } = await member();
    const signUpWith = (change: object) => accounts.signUp({ ...newcomer(), ...change });
    expect(await accounts.signUp(credentials)).toEqual(refused('email-taken'));
    expect(await signUpWith({ email: 'nobody' })).toEqual(refused('invalid-email'));
    expect(await signUpWith({ password: 'short' })).toEqual(refused('weak-password'));
    expect(await signUpWith({ password: 'é'.repeat(37) })).toEqual(refused('weak-password'));
    expect(await accounts.signIn(newcomer())).toEqual(refused('wrong-password'));
    for (const wrong of ['seven deuce', '', 'x'.repeat(200)]) {
      const attempt = await accounts.signIn({ ...credentials, password: wrong });
      expect(attempt).toEqual(refused('wrong-password'));
    }
  });

  test('people who sign up at the same moment each get their own account', async () => {
    const members = await Promise.all(Array.from({ length: 4 }, member));
    for (const { credentials, signedUp } of members) {
      expect(await accounts.signIn(credentials)).toEqual(signedUp);
    }
  });

  test('an address changes at once, unless it is taken', async () => {
    const [{ credentials, signedUp }, other] = [await member(), await member()];
    const { email } = newcomer();
    const change = (to: string, from = credentials) => accounts.changeEmail(from, to, auth.url);
    expect(await change(email, { ...credentials, password: 'a guess' })).toEqual(
      refused('wrong-password'),
    );
    expect(await change(other.credentials.email)).toEqual(refused('email-taken'));
    expect(await change(email)).toEqual(signedUp);
    expect(await accounts.signIn({ email, password })).toEqual(signedUp);
    expect(await accounts.signIn(credentials)).toEqual(refused('wrong-password'));
    expect(await database.db.sql`select from auth.identities where email = ${email}`).toHaveLength(
      1,
    );
  });

  test('changing a password takes the old one', async () => {
    const { credentials, signedUp } = await member();
    const changed = { ...credentials, password: 'big slick suited' };
    expect(await accounts.changePassword(changed, 'a stolen seat')).toEqual(
      refused('wrong-password'),
    );
    expect(await accounts.changePassword(credentials, changed.password)).toEqual(signedUp);
    expect(await accounts.signIn(credentials)).toEqual(refused('wrong-password'));
    expect(await accounts.signIn(changed)).toEqual(signedUp);
  });

  test('the owner resets a password and deletes an account', async () => {
    const { credentials, signedUp } = await member();
    const reset = { ...credentials, password: 'a fresh deck' };
    expect(await accounts.setPassword(signedUp.userId, reset.password)).toEqual(signedUp);
    expect(await accounts.signIn(credentials)).toEqual(refused('wrong-password'));
    expect(await accounts.signIn(reset)).toEqual(signedUp);

    expect(await accounts.deleteAccount(signedUp.userId)).toEqual(signedUp);
    expect(await accounts.signIn(reset)).toEqual(refused('wrong-password'));
    expect(await accounts.deleteAccount(signedUp.userId)).toEqual(refused('no-such-account'));
  });

  test('Lite answers nobody without a key, and serves only Auth and the Data API', async () => {
    expect((await fetch(`${auth.url}/rest/v1/tournaments`)).status).toBe(401);
    expect((await fetch(`${auth.url}/_system/config`)).status).toBe(404);
  });

  test('the Data API shows the public schema and no other', async () => {
    const read = (schema: string, table: string) =>
      fetch(`${auth.url}/rest/v1/${table}?select=id`, {
        headers: { apikey: keys.publishableKey, 'accept-profile': schema },
      }).then(({ status }) => status);
    expect(await read('public', 'tournaments')).toBe(200);
    expect(await read('private', 'sessions')).toBe(406);
    expect(await read('auth', 'users')).toBe(406);
  });
});

describe('against a stand-in for hosted Auth', () => {
  async function answering(status: number, body: object) {
    const requests: IncomingMessage[] = [];
    const server = createServer((request, response) => {
      requests.push(request);
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
    const supabaseUrl = `http://127.0.0.1:${await listen(server, 0)}`;
    onTestFinished(() => void server.close());
    return { requests, accounts: createAccounts({ ...keys, supabaseUrl }, vi.fn()) };
  }

  test('a sign-up that opens no session needs confirming', async () => {
    const { accounts } = await answering(200, { id: randomUUID() });
    expect(await accounts.signUp(newcomer())).toEqual(refused('confirmation-needed'));
  });

  test("the visitor's address is forwarded, and a rate limit is reported", async () => {
    const { accounts, requests } = await answering(429, { error_code: 'over_request_rate_limit' });
    expect(await accounts.signIn(newcomer())).toEqual(refused('rate-limited'));
    expect(requests[0].headers).toMatchObject({
      apikey: keys.secretKey,
      'sb-forwarded-for': '192.0.2.7',
    });
  });

  test('resets and deletions go to the admin API', async () => {
    const userId = randomUUID();
    const { accounts, requests } = await answering(200, { id: userId });
    expect(await accounts.setPassword(userId, password)).toEqual({ ok: true, userId });
    expect(await accounts.deleteAccount(userId)).toEqual({ ok: true, userId });
    expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
      `PUT /auth/v1/admin/users/${userId}`,
      `DELETE /auth/v1/admin/users/${userId}`,
    ]);
  });

  test('when Auth is down the visitor is refused and the owner hears why', async () => {
    const onFault = vi.fn();
    const supabaseUrl = `http://127.0.0.1:${await reservePort()}`;
    const accounts = createAccounts({ ...keys, supabaseUrl }, onFault);
    expect(await accounts.signIn(newcomer())).toEqual(refused('auth-unreachable'));
    expect(onFault).toHaveBeenCalledOnce();
  });
});
