import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../db/pool';
import { driverTarget } from '../../runtime/database-tls';
import { packagePath } from '../../runtime/package-root';
import { migrate } from '../../supabase/migrate';
import { runCli, type Env } from '../support/cli';
import { lacks } from '../support/programs';
import { startRoom } from '../support/room';
import { runSupabase } from '../support/supabase-cli';
import { projectSettings } from './mailing-auth';
import { OWNER, startPlatform, type Platform, type Project } from './platform';
import { readPublished, SLOT } from './published';

const MIGRATIONS = readdirSync(packagePath('supabase/migrations'));

describe.skipIf(lacks('postgres', 'the tests of a hosted project'))('a hosted project', () => {
  let platform: Platform;
  beforeAll(async () => {
    platform = await startPlatform();
  });
  afterAll(() => platform?.stop());

  const settingsOf = ({ url, auth }: Project): Env => ({
    ...projectSettings(url, auth),
    DATABASE_CA_FILE: platform.authority,
  });

  async function push({ url }: Project): Promise<string> {
    const pushed = await runSupabase(['db', 'push', `--remote=${url}?sslmode=require`, '--yes']);
    expect(pushed.status, pushed.stderr).toBe(0);
    return pushed.stdout + pushed.stderr;
  }

  async function doctor(env: Env) {
    const { status, stdout } = await runCli(['doctor', '--port', '0', '--json'], env);
    expect(stdout).not.toContain('hunter2');
    const { checks } = JSON.parse(stdout);
    return { status, ...Object.fromEntries(checks.map((each) => [each.check, each])) };
  }

  describe.each(['old', 'new'] as const)('with the %s default grants', (grants) => {
    let project: Project;
    beforeAll(async () => {
      project = await platform.createProject(grants);
      await push(project);
    });

    test('"supabase db push" leaves the room nothing to apply', async () => {
      const [owner] = await project.superuser.sql`
        select rolsuper, has_schema_privilege(oid, 'auth', 'create') as may_change_auth,
          (select count(*) from supabase_migrations.schema_migrations) as applied
        from pg_roles where rolname = ${OWNER.name}`;
      expect(owner).toEqual({ rolsuper: false, mayChangeAuth: false, applied: MIGRATIONS.length });
      expect(await migrate(project.url)).toEqual([]);
    });

    test('the API roles may select where a policy lets them, and do nothing else', async () => {
      const { sql } = project.superuser;
      const granted = await sql`
        select c.relname as name, grantee::regrole::text as role, privilege_type as privilege
        from pg_class c, aclexplode(c.relacl)
        where relnamespace in ('public'::regnamespace, 'private'::regnamespace)
          and grantee::regrole::text in ('-', 'anon', 'authenticated')
        order by 1, 2, 3`;
      const policed = await sql`
        select distinct tablename as name, unnest(roles)::text as role, cmd as privilege
        from pg_policies where schemaname = 'public' and cmd = 'SELECT' order by 1, 2, 3`;
      expect(granted).toContainEqual({ name: 'tournaments', role: 'anon', privilege: 'SELECT' });
      expect(granted).toEqual(policed);

      const unsafe = await sql`
        select proname as name from pg_proc
        where pronamespace in ('public'::regnamespace, 'private'::regnamespace) and (
          prosecdef and not coalesce('search_path=""' = any(proconfig), false)
          or has_schema_privilege('authenticated', pronamespace, 'usage')
            and has_function_privilege('authenticated', oid, 'execute'))
        union all
        select relname from pg_class
        where relnamespace = 'public'::regnamespace and relkind = 'v'
          and not coalesce(reloptions::text ~ 'security_invoker=(true|on)', false)
        union all
        select conname from pg_constraint
        where confrelid = 'auth.users'::regclass and confdeltype in ('a', 'r')`;
      expect(unsafe).toEqual([]);
    });

    test('the room plays on it over TLS, and Realtime would hear only what is public', async () => {
      const { sql } = project.superuser;
      await sql`select pg_create_logical_replication_slot(${SLOT}, 'pgoutput')`;
      onTestFinished(async () => void (await sql`select pg_drop_replication_slot(${SLOT})`));
      const env = { ...settingsOf(project), SHUFFLEUP_PACE: '0' };
      const room = await startRoom({ demo: true, env });
      onTestFinished(async () => void (await room.stop()));

      // The demo's history has a feed too, dated earlier.
      const live = () =>
        sql`select type from tournament_events where created_at > now() - interval '1 hour'`;
      const kinds = async () => (await live()).map(({ type }) => type);
      await expect
        .poll(kinds, { timeout: 100_000, interval: 250 })
        .toEqual(expect.arrayContaining(['moved', 'bust-out']));
      expect((await fetch(room.url)).status).toBe(200);
      expect(
        await sql`
          select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
          where usename = ${OWNER.name} and datname = current_database()`,
      ).toEqual([{ ssl: true }]);
      expect(await room.stop()).toMatchObject({ status: 0 });
      expect(await room.cli(['audit'])).toMatchObject({ status: 0 });

      const changes = await readPublished(sql);
      const rowsOf = (table: string) => changes.filter((change) => change.table === table);
      expect(new Set(changes.map(({ table }) => table))).toEqual(
        new Set(['public.tournaments', 'public.tournament_events']),
      );
      expect(rowsOf('public.tournaments').map(({ row }) => row.status)).toEqual(
        expect.arrayContaining(['registering', 'running']),
      );

      // Realtime sends a row to whoever may select it, so it must tell a visitor nothing more.
      const asVisitor = await project.superuser.transaction(async (tx) => {
        await tx`set local role anon`;
        await tx`select * from tournaments`;
        return tx`select *, data::text as text from tournament_events`;
      });
      const told = rowsOf('public.tournament_events').map(({ row }) => row.data);
      expect(told.sort()).toEqual(asVisitor.map(({ text }) => text).sort());
      const columns = new Set(changes.flatMap(({ row }) => Object.keys(row)));
      expect([...columns].filter((name) => /sealed|deck|cards|password_/.test(name))).toEqual([]);
    });
  });

  describe('that the room has migrated itself', () => {
    let project: Project;
    beforeAll(async () => {
      project = await platform.createProject('old');
    });

    test('the doctor expects a first start, and "supabase db push" then has nothing to do', async () => {
      expect(await doctor(settingsOf(project))).toMatchObject({
        status: 0,
        migrations: { status: 'ok', message: expect.stringContaining('first start') },
      });
      expect(await migrate(project.url)).toEqual(MIGRATIONS);
      expect(await push(project)).toContain('up to date');
    });

    test('the doctor passes sound settings', async () => {
      const ok = { status: 'ok' };
      expect(await doctor(settingsOf(project))).toMatchObject({
        ...{ status: 0, database: ok, 'database-tls': ok, migrations: ok, connections: ok },
        ...{ 'row-level-security': ok, realtime: ok, auth: ok, 'secret-key': ok, 'data-api': ok },
        email: { status: 'warning', fix: expect.stringContaining('SMTP') },
      });
    });

    test('the doctor names each fault, and changes nothing', async () => {
      const { sql } = project.superuser;
      await sql.unsafe(`
        alter table wallets disable row level security;
        alter publication supabase_realtime drop table tournament_events;
        update private.room set secret_fingerprint = 'of another secret'`);
      const problem = (words: string) => ({
        status: 'problem',
        message: expect.stringContaining(words),
      });
      const env = { SHUFFLEUP_POOL_SIZE: '100', SUPABASE_SECRET_KEY: 'sb_secret_hunter2' };
      expect(await doctor({ ...settingsOf(project), ...env })).toMatchObject({
        status: 1,
        'row-level-security': problem('public.wallets'),
        'sealing-secret': problem('SHUFFLEUP_SECRET'),
        'secret-key': problem('SUPABASE_SECRET_KEY'),
        connections: problem('201'),
        realtime: { status: 'warning', fix: expect.stringContaining('tournament_events') },
      });
      expect(await sql`select secret_fingerprint as mark from private.room`).toEqual([
        { mark: 'of another secret' },
      ]);

      const wrong = {
        DATABASE_CA_FILE: platform.otherAuthority,
        SUPABASE_PUBLISHABLE_KEY: 'hunter2',
      };
      expect(await doctor({ ...settingsOf(project), ...wrong })).toMatchObject({
        status: 1,
        database: { status: 'problem', fix: expect.stringContaining('DATABASE_CA_FILE') },
        auth: problem('SUPABASE_PUBLISHABLE_KEY'),
      });
    });

    async function encrypted(query: string, host = '127.0.0.1'): Promise<boolean> {
      const db = connect(`${project.url.replace('127.0.0.1', host)}?${query}`);
      const asked = db.sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
      return (await asked.finally(() => db.close()))[0].ssl;
    }

    test('each sslmode does what it says', async () => {
      const ours = `sslrootcert=${platform.authority}`;
      const theirs = `sslrootcert=${platform.otherAuthority}`;
      expect(await encrypted('sslmode=disable')).toBe(false);
      for (const query of ['sslmode=prefer', 'sslmode=require', ours]) {
        expect(await encrypted(query), query).toBe(true);
      }
      for (const query of ['sslmode=verify-full', theirs, `sslmode=require&${theirs}`]) {
        await expect(encrypted(query), query).rejects.toThrow('certificate');
      }
      await expect(encrypted(ours, 'localhost')).rejects.toThrow('does not match');
      expect(await encrypted(`sslmode=verify-ca&${ours}`, 'localhost')).toBe(true);
      await expect(migrate(`${project.url}?${theirs}`)).rejects.toThrow('certificate');
    });
  });
});

test.each([
  ['db.ref.supabase.co', 'require'],
  ['aws-0-eu-west-1.pooler.supabase.com', 'require'],
  ['db.example.com', 'prefer'],
  ['localhost', false],
])('with no sslmode, TLS to %s is %s', (host, ssl) => {
  expect(driverTarget(`postgres://me:secret@${host}/postgres`).ssl).toBe(ssl);
});

test.each([
  ['no-such.crt', 'ENOENT'],
  ['LICENSE', 'no PEM certificate'],
])('%s is refused as an authority', (file, reason) => {
  const url = `postgres://me:secret@localhost/postgres?sslrootcert=${packagePath(file)}`;
  expect(() => driverTarget(url)).toThrow(new RegExp(`${file}.*${reason}`));
});
