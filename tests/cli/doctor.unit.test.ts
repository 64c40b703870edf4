import { chmod, readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkAddress, checkReach } from '../../cli/doctor/address';
import { checkAuth } from '../../cli/doctor/auth';
import { checkTls, remedyFor } from '../../cli/doctor/database';
import type { Finding } from '../../cli/doctor/finding';
import { checkLocalStack } from '../../cli/doctor/local-stack';
import { checkNatsPrivacy } from '../../cli/doctor/nats';
import { listen } from '../../runtime/listen';
import { readSettings } from '../../runtime/settings';
import { createDataFolder, dataPaths } from '../../supabase/local/data-folder';
import { startNats } from '../cluster/nats-server';
import { runCli } from '../support/cli';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';

const faults = (findings: Finding[]) =>
  findings.filter(({ status }) => status !== 'ok').map(({ check, status }) => `${check} ${status}`);

/** Answers each path that begins with a key, and else with 404. */
async function serve(answers: Record<string, [status: number, body: object]>): Promise<number> {
  const server = createServer(({ url }, response) => {
    const [status, body] = Object.entries(answers).find(([path]) => url.startsWith(path))?.[1] ?? [
      404,
      {},
    ];
    response.writeHead(status, { connection: 'close' }).end(JSON.stringify(body));
  });
  onTestFinished(() => void server.close());
  return listen(server, 0);
}

test('a new room passes, with settings from a file, and nothing is made', async () => {
  const folder = await tempFolder();
  const file = join(folder, 'settings');
  await writeFile(file, `PORT=0\nSHUFFLEUP_DATA=${folder}/room\nSHUFFLEUP_HSOT=here\n`);
  const { status, stdout } = await runCli(['doctor', '--settings', file]);
  expect(status).toBe(0);
  expect(stdout).toContain(`A room will be made in ${folder}/room`);
  expect(stdout).toContain('warning  SHUFFLEUP_HSOT is not a setting.');
  expect(await readdir(folder)).toEqual(['settings']);
});

test('bad settings are problems, in JSON and nothing else', async () => {
  const { status, stdout } = await runCli(['doctor', '--json'], { PORT: 'x', SHUFFLEUP_PACE: 'y' });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    ok: false,
    checks: ['PORT', 'SHUFFLEUP_PACE'].map((name) => ({
      check: 'settings',
      status: 'problem',
      message: expect.stringContaining(name),
    })),
  });
});

test('a data folder is checked against what made it', async () => {
  const dataDir = await tempFolder();
  const paths = dataPaths(dataDir);
  const problems = async (engine?: string) =>
    (await checkLocalStack({ dataDir, engine }, readSettings({}, {})))
      .filter(({ status }) => status === 'problem')
      .map(({ message }) => message)
      .join('\n');

  await writeFile(join(dataDir, 'holiday.jpg'), '');
  expect(await problems()).toContain('other files and no room');
  await createDataFolder(paths, { name: 'postgres', major: 99 });
  expect(await problems()).toBe('Postgres 99 was not found.');
  expect(await problems('pglite')).toContain('SHUFFLEUP_DATABASE is "pglite"');
  await chmod(paths.room, 0o644);
  expect(await problems()).toContain("read the room's secrets");
});

test('a port in use is a problem, unless a sound room has it', async () => {
  const on = async (port: number, env = {}) =>
    faults(await checkAddress(readSettings({ port: String(port) }, env)));
  const [other, sick, well] = await Promise.all([
    serve({}),
    serve({ '/healthz': [503, { ok: false }] }),
    serve({ '/healthz': [200, { ok: true }] }),
  ]);
  expect(await on(other)).toEqual(['port problem']);
  expect(await on(sick)).toEqual(['port problem']);
  expect(await on(well, { SHUFFLEUP_URL: `http://127.0.0.1:${well}` })).toEqual([]);
  expect(await on(well, { SHUFFLEUP_URL: `http://127.0.0.1:${other}` })).toEqual([
    'public-address warning',
  ]);
});

test.each([
  ['http://192.168.1.20:3000', '', []],
  ['http://poker.example.com', '', ['address warning']],
  ['https://poker.example.com', '', ['proxy warning']],
  ['https://poker.example.com', 'loopback', []],
])('%s, trusting "%s"', (SHUFFLEUP_URL, SHUFFLEUP_TRUSTED_PROXIES, expected) => {
  const settings = readSettings({}, { SHUFFLEUP_URL, SHUFFLEUP_TRUSTED_PROXIES });
  expect(faults(checkReach(settings))).toEqual(expected);
});

test("Auth's own settings are read", async () => {
  async function on(auth: object, dataApi: [number, object], secretKey: string) {
    const port = await serve({
      '/auth/v1/settings': [200, auth],
      '/auth/v1/admin/users': [200, { users: [] }],
      '/rest/v1/': dataApi,
    });
    const project = { supabaseUrl: `http://127.0.0.1:${port}`, publishableKey: 'a', secretKey };
    return faults(await checkAuth(project, readSettings({}, {})));
  }
  const open = { external: { email: true } };
  expect(await on(open, [406, {}], 'sb_secret_b')).toEqual(['email warning']);
  expect(await on({}, [406, {}], 'sb_secret_b')).toEqual(['auth problem']);
  expect(await on({ external: { email: false } }, [406, {}], 'sb_secret_b')).toContain(
    'sign-ups problem',
  );
  expect(await on({ ...open, disable_signup: true }, [401, { code: '42501' }], 'eyJ.a.b')).toEqual([
    'sign-ups warning',
    'email warning',
    'secret-key warning',
    'data-api problem',
  ]);
});

test('a hosted database needs its certificate checked, and IPv6 or the pooler', () => {
  const url = 'postgres://postgres:x@db.ref.supabase.co/postgres';
  expect(checkTls(url)).toMatchObject({
    status: 'warning',
    message: expect.stringContaining('not checked'),
  });
  expect(checkTls(`${url}?sslmode=disable`).message).toContain('not encrypted');
  expect(remedyFor(Object.assign(new Error('connect'), { code: 'ENETUNREACH' }), url)).toContain(
    'IPv6',
  );
});

test(
  'NATS must take the credentials',
  { skip: lacks('nats-server', "the doctor's NATS test") },
  async () => {
    const { port } = await startNats('authorization { user: room, password: hunter2 }');
    const env = {
      NATS_URL: `nats://127.0.0.1:${port}`,
      NATS_USER: 'room',
      SHUFFLEUP_DATA: await tempFolder(),
    };
    async function withPassword(NATS_PASSWORD: string): Promise<Finding[]> {
      const { stdout } = await runCli(['doctor', '--port', '0', '--json'], {
        ...env,
        NATS_PASSWORD,
      });
      expect(stdout).not.toContain('hunter');
      return JSON.parse(stdout).checks.filter(({ check }) => check.startsWith('nats'));
    }
    expect(await withPassword('hunter2')).toMatchObject([{ status: 'ok' }]);
    expect(await withPassword('hunter3')).toMatchObject([{ status: 'problem' }]);
  },
);

test('a bus that is open or unencrypted gets a warning', () => {
  const servers = ['10.0.0.5:4222'];
  expect(faults(checkNatsPrivacy({ servers }))).toEqual([
    'nats-access warning',
    'nats-tls warning',
  ]);
  expect(checkNatsPrivacy({ servers, tls: { certFile: 'room.pem' } })).toEqual([]);
});
