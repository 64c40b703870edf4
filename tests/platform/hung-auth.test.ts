import { randomUUID } from 'node:crypto';
import { connect, createServer, type Socket } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../runtime/listen';
import { createAccounts } from '../../supabase/auth-accounts';
import { createLocalAccountAdmin } from '../../supabase/local/account-admin';
import { startLocalAuth } from '../../supabase/local/auth';
import { pushedDatabase } from '../backup/databases';
import { lacks } from '../support/programs';

const keys = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };
const ANN = { email: 'ann@example.com', password: 'pocket rockets' };
const UNREACHABLE = { ok: false, refusal: 'auth-unreachable' };

/** Passes everything on, until a connection sends `words`. That one then falls silent, both ways. */
async function silentAfter(databaseUrl: string, words: string) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const sockets: Socket[] = [];
  let armed = true;
  const server = createServer((client) => {
    const database = connect(Number(port), hostname);
    for (const socket of [client, database]) sockets.push(socket.on('error', () => undefined));
    client.pipe(database).pipe(client);
    client.on('data', (bytes) => {
      if (!armed || !bytes.includes(words)) return;
      armed = false;
      client.unpipe(database);
      database.unpipe(client);
    });
  });
  url.port = String(await listen(server, 0));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return url.href;
}

describe.skipIf(lacks('postgres', 'the tests of a silent connection'))(
  'a connection falls silent',
  () => {
    test('in the middle of a sign-up, and the local Auth goes on', async () => {
      // Lite prints the failure of the request that was given up on.
      const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined);
      onTestFinished(() => quiet.mockRestore());
      const database = await pushedDatabase();
      const databaseUrl = await silentAfter(database.url, 'insert into "auth"."identities"');
      const secrets = { ...keys, jwtSecret: randomUUID() };
      const auth = await startLocalAuth({ databaseUrl, secrets, port: 0, turnMs: 3000 });
      onTestFinished(() => auth.stop());
      const onFault = vi.fn();
      const accounts = createAccounts({ ...keys, supabaseUrl: auth.url }, onFault);

      expect(await accounts.signUp(ANN)).toEqual(UNREACHABLE);
      expect(onFault.mock.calls[0][0].message).toContain('gave up on a request');
      const bob = { ...ANN, email: 'bob@example.com' };
      await expect.poll(() => accounts.signUp(bob)).toMatchObject({ ok: true });
      expect(await database.db.sql`select email from auth.users`).toEqual([{ email: bob.email }]);
    });

    test('under an admin’s change, which is refused and logged', async () => {
      const url = await silentAfter((await pushedDatabase()).url, 'user');
      const onFault = vi.fn();
      const settings = { ...keys, supabaseUrl: 'http://auth.invalid' };
      const accounts = createAccounts(settings, onFault, createLocalAccountAdmin(url, 200));
      expect(await accounts.deleteAccount(randomUUID())).toEqual(UNREACHABLE);
      expect(onFault.mock.calls[0][0].message).toContain('no answer within 0.2 s');
    });
  },
);
