import { expect, test } from 'vitest';
import { readSettings } from '../../runtime/settings';

const SUPABASE = {
  DATABASE_URL: 'postgres://postgres:hunter2@db.example.com:5432/postgres',
  SUPABASE_URL: 'https://club.example.com',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_a',
  SUPABASE_SECRET_KEY: 'sb_secret_b',
  SHUFFLEUP_SECRET: 'c'.repeat(32),
};

test('with no settings the room is local and private to this machine', () => {
  expect(readSettings({}, { PORT: '' })).toEqual({
    role: 'all',
    instance: expect.stringContaining(`-${process.pid}`),
    port: 3000,
    portChosen: false,
    host: '127.0.0.1',
    trustedProxies: [],
    pace: 1,
    logLevel: 'info',
    poolSize: 10,
    dailyBackups: 7,
    privateDestinations: [],
    backend: { kind: 'local', dataDir: 'data' },
  });
});

test('good values are read, and a flag wins over its variable', () => {
  const env = {
    ...SUPABASE,
    PORT: '80',
    SHUFFLEUP_PACE: '0.25',
    SHUFFLEUP_URL: 'https://Poker.example.com/',
    SHUFFLEUP_TRUSTED_PROXIES: 'loopback, 10.0.0.0/8,fd00::1',
  };
  expect(readSettings({ port: '8080', host: '::' }, env)).toMatchObject({
    port: 8080,
    host: '::',
    pace: 0.25,
    publicUrl: 'https://poker.example.com',
    trustedProxies: ['loopback', '10.0.0.0/8', 'fd00::1'],
    backend: { kind: 'supabase', databaseUrl: SUPABASE.DATABASE_URL },
  });
});

test('only a project on Supabase’s own hosts has a size limit by default', () => {
  const DATABASE_URL = 'postgres://postgres:hunter2@db.abc.supabase.co:5432/postgres';
  const limitOf = (env) => readSettings({}, { ...SUPABASE, ...env }).databaseLimitMb;
  expect([
    limitOf({}),
    limitOf({ DATABASE_URL }),
    limitOf({ DATABASE_URL, SHUFFLEUP_DATABASE_LIMIT_MB: '8000' }),
    limitOf({ DATABASE_URL, SHUFFLEUP_DATABASE_LIMIT_MB: '0' }),
  ]).toEqual([undefined, 500, 8000, 0]);
});

test.each([
  ['SHUFFLEUP_DATABASE_LIMIT_MB', '8 GB'],
  ['PORT', '70000'],
  ['PORT', '0x50'],
  ['SHUFFLEUP_HOST', 'http://here'],
  ['SHUFFLEUP_URL', 'poker.example.com'],
  ['SHUFFLEUP_URL', 'https://example.com/poker'],
  ['SHUFFLEUP_TRUSTED_PROXIES', 'true'],
  ['SHUFFLEUP_TRUSTED_PROXIES', '0.0.0.0/0'],
  ['SHUFFLEUP_PACE', '11'],
  ['SHUFFLEUP_PACE', '-1'],
  ['SHUFFLEUP_LOG_LEVEL', 'loud'],
  ['SHUFFLEUP_DATABASE', 'mysql'],
  ['SHUFFLEUP_POOL_SIZE', '1'],
  ['DATABASE_URL', 'postgres://postgres:hunter2@db.example.com/postgres?sslmode=on'],
  ['DATABASE_URL', 'mysql://postgres:hunter2@db.example.com'],
  ['DATABASE_URL', 'postgres://postgres:hunter2@db.example.com:6543/postgres'],
  ['SUPABASE_URL', 'ftp://club.example.com'],
  ['SUPABASE_PUBLISHABLE_KEY', 'sb_secret_hunter2'],
  ['SHUFFLEUP_SECRET', 'hunter2'],
])('%s=%s is refused by name, and no secret is repeated', (name, value) => {
  expect(() => readSettings({}, { ...SUPABASE, [name]: value })).toThrow(
    new RegExp(`^${name} (?!.*hunter2).+\\.$`),
  );
});

test.each(Object.keys(SUPABASE))('Supabase without %s is refused', (name) => {
  expect(() => readSettings({}, { ...SUPABASE, [name]: undefined })).toThrow(`${name} is missing`);
});

test("through Supabase's pooler, the room and one command fit in 15 connections", () => {
  const DATABASE_URL = 'postgres://postgres.ref:x@aws-0-eu-west-1.pooler.supabase.com/postgres';
  expect(readSettings({}, { ...SUPABASE, DATABASE_URL }).poolSize).toBe(6);
  const raised = { ...SUPABASE, DATABASE_URL, SHUFFLEUP_POOL_SIZE: '12' };
  expect(readSettings({}, raised).poolSize).toBe(12);
});

test('every problem is reported at once, a flag by its own name', () => {
  expect(() => readSettings({ port: 'x', data: '' }, { SHUFFLEUP_PACE: 'fast' })).toThrow(
    /^--port must.*\nSHUFFLEUP_PACE must.*\n--data must/,
  );
});

test('--data is refused where it would be ignored', () => {
  expect(() => readSettings({ data: 'room' }, SUPABASE)).toThrow('--data is for the local stack');
});
