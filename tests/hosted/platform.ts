import { appendFile, chmod, chown, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, type Database } from '../../db/pool';
import { dataPaths } from '../../supabase/local/data-folder';
import { startLocalDatabase } from '../../supabase/local/database';
import { makeCertificate } from '../cluster/nats-secrets';
import { startMailingAuth, type MailingAuth } from './mailing-auth';

export const OWNER = { name: 'project_owner', password: 'owner-hunter2' };
const API_ROLES = 'anon, authenticated, service_role';

/** What a project gives its API roles on each new object in `public`. */
export const DEFAULT_GRANTS = {
  old: ['all on tables', 'all on sequences', 'all on functions'],
  new: ['truncate, references, trigger on tables'],
};

export interface Project {
  /** As the owner, with no word about TLS. */
  url: string;
  /** As the platform's superuser, which no room is given. */
  superuser: Database;
  auth: MailingAuth;
}

export interface Platform {
  /** Signed the server's certificate, which is for 127.0.0.1. */
  authority: string;
  /** Signed nothing of the server's. */
  otherAuthority: string;
  createProject(grants: keyof typeof DEFAULT_GRANTS): Promise<Project>;
  stop(): Promise<void>;
}

/**
 * A Postgres that is set up as Supabase's are. It has TLS and logical decoding, and each project's
 * owner is no superuser and can only read `auth`.
 */
export async function startPlatform(): Promise<Platform> {
  const dataDir = await mkdtemp(join(tmpdir(), 'shuffleup-platform-'));
  const settings = { dataDir, engine: 'postgres', postgresBin: process.env.SHUFFLEUP_POSTGRES_BIN };
  await (await startLocalDatabase(settings)).stop();
  const cluster = dataPaths(dataDir).database;
  await certify(dataDir, cluster);
  await appendFile(join(cluster, 'postgresql.conf'), 'ssl = on\nwal_level = logical\n');

  const server = await startLocalDatabase(settings);
  const admin = connect(server.url, { max: 1 });
  await admin.sql.unsafe(`
    create role anon nologin noinherit;
    create role authenticated nologin noinherit;
    create role service_role nologin noinherit bypassrls;
    create role ${OWNER.name} login createrole bypassrls password '${OWNER.password}'
      in role ${API_ROLES};`);
  const projects: Project[] = [];

  async function createProject(grants: keyof typeof DEFAULT_GRANTS): Promise<Project> {
    const name = `project_${projects.length}`;
    await admin.sql.unsafe(`create database ${name} owner ${OWNER.name}`);
    const url = new URL(`/${name}`, server.url);
    const superuser = connect(url.href, { max: 1 });
    const auth = await startMailingAuth(url.href);
    const defaults = DEFAULT_GRANTS[grants].map(
      (grant) => `alter default privileges for role ${OWNER.name} in schema public
        grant ${grant} to ${API_ROLES};`,
    );
    await superuser.sql.unsafe(`
      drop schema if exists supabase_migrations cascade;
      grant usage on schema auth to ${OWNER.name};
      ${defaults.join('\n')}
      create publication supabase_realtime;
      alter publication supabase_realtime owner to ${OWNER.name};`);
    Object.assign(url, { username: OWNER.name, password: OWNER.password });
    projects.push({ url: url.href, superuser, auth });
    return projects.at(-1);
  }

  return {
    authority: join(dataDir, 'ca.pem'),
    otherAuthority: join(dataDir, 'other.pem'),
    createProject,
    async stop() {
      await Promise.all(
        projects.flatMap(({ auth, superuser }) => [auth.stop(), superuser.close()]),
      );
      await admin.close();
      await server.stop();
      await rm(dataDir, { recursive: true });
    },
  };
}

/** Postgres wants its key to be its own user's, and nobody else's to read. */
async function certify(folder: string, cluster: string): Promise<void> {
  await Promise.all(['ca', 'other'].map((name) => makeCertificate(folder, name)));
  const { cert, key } = await makeCertificate(folder, 'database', 'ca', 'IP:127.0.0.1');
  const { uid, gid } = await stat(cluster);
  for (const [name, file] of Object.entries({ 'server.crt': cert, 'server.key': key })) {
    await chown(file, uid, gid);
    await chmod(file, 0o600);
    await rename(file, join(cluster, name));
  }
}
