import { describe, expect, test } from 'vitest';
import { connectNats } from '../../live/nats/connect';
import { NatsBus } from '../../live/nats/nats-bus';
import { createLogger } from '../../runtime/log';
import { readSettings } from '../../runtime/settings';
import { UserError } from '../../runtime/user-error';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';
import { makeCertificate, makeOperator } from './nats-secrets';
import { startNats } from './nats-server';

/** From the settings to a message that has passed. Gives what the operator would be told. */
async function attempt(env: Record<string, string>, timeoutMs?: number): Promise<string> {
  let told = '';
  const log = createLogger('debug', { write: (line) => (told += line) });
  try {
    const connection = await connectNats(readSettings({}, env).cluster.nats, 'test', timeoutMs);
    await (
      await NatsBus.open(connection, { room: 'test', log, requestTimeoutMs: 100_000 })
    ).close();
    return 'works';
  } catch (error) {
    expect(error).toBeInstanceOf(UserError);
    expect(told + error.stack).not.toContain('hunter');
    return error.message;
  }
}

async function serverWith(config: string, scheme = 'nats') {
  const nats = await startNats(config);
  return (env = {}, userInfo = '', timeoutMs = 30_000) =>
    attempt({ NATS_URL: `${scheme}://${userInfo}127.0.0.1:${nats.port}`, ...env }, timeoutMs);
}

describe.skipIf(lacks('nats-server', 'the tests of NATS credentials'))(
  'NATS is reached with',
  () => {
    test('a user and password', async () => {
      const connect = await serverWith('authorization { user: room, password: "hunter/2@" }');
      expect(await connect({ NATS_USER: 'room', NATS_PASSWORD: 'hunter/2@' })).toBe('works');
      expect(await connect({}, 'room:hunter%2F2%40@')).toBe('works');
      expect(await connect({}, 'room:hunter3@')).toMatch(
        /at 127.0.0.1:\d+: it refused the user and password/,
      );
      expect(await connect()).toMatch('it wants credentials');
    });

    test('a token', async () => {
      const connect = await serverWith('authorization { token: hunter2 }');
      expect(await connect({ NATS_TOKEN: 'hunter2' })).toBe('works');
      expect(await connect({}, 'hunter2@')).toBe('works');
      expect(await connect({ NATS_TOKEN: 'hunter3' })).toMatch('it refused the token');
    });

    test('a creds file', async () => {
      const folder = await tempFolder();
      const [ours, theirs] = [
        await makeOperator(folder, 'ours'),
        await makeOperator(folder, 'theirs'),
      ];
      const connect = await serverWith(ours.config);
      expect(await connect({ NATS_CREDS: ours.creds })).toBe('works');
      expect(await connect({ NATS_CREDS: theirs.creds })).toMatch(
        'it refused the user in NATS_CREDS',
      );
      expect(await connect({ NATS_CREDS: import.meta.filename })).toMatch(
        'must name a .creds file',
      );
      expect(await connect({ NATS_CREDS: 'hunter2' })).toMatch('no such file');
    });

    test('leave to use "shuffleup.>" and nothing else', async () => {
      const user = (name: string) =>
        `{ user: ${name}, password: hunter2, permissions: { publish: "${name}.>", subscribe: "${name}.>" } }`;
      const connect = await serverWith(
        `authorization { users: [${user('shuffleup')}, ${user('other')}] }`,
      );
      expect(await connect({}, 'shuffleup:hunter2@')).toBe('works');
      expect(await connect({}, 'other:hunter2@')).toMatch(
        'must be allowed to publish and subscribe',
      );
    });

    test('any listed server that answers', async () => {
      const { port } = await startNats();
      const down = await (await startNats()).link();
      down.cut();
      expect(await attempt({ NATS_URL: `nats://${down.address}, nats://127.0.0.1:${port}` })).toBe(
        'works',
      );
      expect(await attempt({ NATS_URL: `nats://${down.address}` })).toMatch(
        /Cannot use NATS at .*Check NATS_URL/,
      );
    });

    describe.skipIf(lacks('openssl', 'the tests of NATS over TLS'))('TLS', () => {
      async function tlsServer(host: string, more = '') {
        const folder = await tempFolder();
        const ca = await makeCertificate(folder, 'ca');
        const { cert, key } = await makeCertificate(folder, 'server', 'ca', host);
        const files = `cert_file: "${cert}", key_file: "${key}", ca_file: "${ca.cert}"`;
        const connect = await serverWith(`tls { ${files}, timeout: 30, ${more} }`, 'tls');
        return { connect, folder, NATS_CA: ca.cert };
      }

      test('to a server whose certificate is from the given authority', async () => {
        const { connect, folder, NATS_CA } = await tlsServer('IP:127.0.0.1');
        const other = await makeCertificate(folder, 'other');
        expect(await connect({ NATS_CA })).toBe('works');
        expect(await connect()).toMatch('not from a trusted authority');
        expect(await connect({ NATS_CA: other.cert })).toMatch('not from a trusted authority');
        expect(await connect({ NATS_CA: other.key })).toMatch(
          'NATS_CA must name a file of certificates',
        );
      });

      test('and is for that host', async () => {
        const { connect, NATS_CA } = await tlsServer('DNS:localhost');
        expect(await connect({ NATS_CA })).toMatch('not for the host in NATS_URL');
      });

      test('with a client certificate', async () => {
        const { connect, folder, NATS_CA } = await tlsServer('IP:127.0.0.1', 'verify: true');
        const [ours, stranger] = [
          await makeCertificate(folder, 'client', 'ca'),
          await makeCertificate(folder, 'stranger'),
        ];
        const as = ({ cert, key }, timeoutMs?: number) =>
          connect({ NATS_CA, NATS_CERT: cert, NATS_KEY: key }, '', timeoutMs);
        expect(await as(ours)).toBe('works');
        expect(await as(stranger, 500)).toMatch('accepts the certificate in NATS_CERT');
        expect(await connect({ NATS_CA }, '', 500)).toMatch('wants a client certificate');
        expect(await as({ ...ours, key: stranger.key })).toMatch('a certificate and its own key');
      });

      test('or not at all, if that was asked for', async () => {
        expect(await (await serverWith('', 'tls'))()).toMatch('it does not offer TLS');
      });
    });
  },
);

test.each([
  [{ NATS_URL: 'http://room:hunter2@nats' }, 'NATS_URL must list addresses'],
  [{ NATS_URL: 'nats://room:1/hunter2@nats' }, 'percent-encoded'],
  [{ NATS_URL: 'nats://room:hunter%@nats' }, 'percent-encoded'],
  [{ NATS_TOKEN: 'hunter2' }, 'NATS_URL is missing'],
  [{ NATS_URL: 'nats://nats', NATS_PASSWORD: 'hunter2' }, 'NATS_USER is missing'],
  [{ NATS_URL: 'nats://nats', NATS_CERT: 'a.pem' }, 'NATS_KEY is missing'],
  [{ NATS_URL: 'nats://room:hunter2@nats', NATS_TOKEN: 'hunter3' }, 'one set of credentials'],
  [{ SHUFFLEUP_ROLE: 'web' }, 'SHUFFLEUP_ROLE web needs a NATS server'],
  [{ SHUFFLEUP_ROLE: 'worker', NATS_URL: 'nats://nats' }, 'Set DATABASE_URL'],
  [{ SHUFFLEUP_METRICS_PORT: 'yes' }, 'SHUFFLEUP_METRICS_PORT must be a whole number'],
])('the settings %j are refused, and no secret is repeated', (env, problem) => {
  expect(() => readSettings({}, env)).toThrow(problem);
  expect(() => readSettings({}, env)).not.toThrow('hunter');
});
