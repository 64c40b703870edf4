import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { driverTarget } from '../runtime/database-tls';
import { packagePath } from '../runtime/package-root';
import { messageOf, UserError } from '../runtime/user-error';

interface Migration {
  version: string;
  name: string;
  file: string;
  text: string;
}

/** The Supabase CLI's own table, so that `supabase db push` and this agree on what has run. */
export const HISTORY_TABLE_SQL = `
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (
    version text not null primary key,
    statements text[],
    name text
  );`;

/**
 * Applies what is pending and returns those files' names. It is all one transaction, so an upgrade
 * that fails or is killed leaves the database as the previous version knew it.
 */
export async function migrate(url: string, folder = migrationsFolder()): Promise<string[]> {
  const migrations = readMigrations(folder);
  // A failure just closes the connection. `sql.begin` would crash rolling back on one that was cut.
  return withConnection(url, async (sql) => {
    await sql`begin`;
    await sql`set local statement_timeout = 0`;
    await sql`select pg_advisory_xact_lock(hashtext('shuffleup migrations'))`;
    const pending = await findPending(sql, migrations);
    if (pending.length > 0) await sql.unsafe(HISTORY_TABLE_SQL);
    for (const migration of pending) await apply(sql, migration);
    await sql`commit`;
    return pending.map(({ file }) => file);
  });
}

/** The files that `migrate` would apply. Refuses a database that is newer than this code. */
export async function listPending(url: string, folder = migrationsFolder()): Promise<string[]> {
  const migrations = readMigrations(folder);
  const pending = await withConnection(url, (sql) => findPending(sql, migrations));
  return pending.map(({ file }) => file);
}

/** For commands that only read: refuses a database that is older or newer than this code. */
export async function requireMigrated(url: string, folder = migrationsFolder()): Promise<void> {
  const [first] = await listPending(url, folder);
  if (first) {
    throw new UserError(
      `The database lacks the migration ${first}. Run "shuffleup start" to bring it up to date.`,
    );
  }
}

function migrationsFolder(): string {
  return packagePath('supabase', 'migrations');
}

function readMigrations(folder: string): Migration[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
      if (!version || !name) return [];
      return [{ version, name, file, text: readFileSync(join(folder, file), 'utf8') }];
    });
}

async function findPending(sql: postgres.ISql, migrations: Migration[]): Promise<Migration[]> {
  const [history] = await sql`select to_regclass('supabase_migrations.schema_migrations') as name`;
  if (!history?.name) return migrations;

  const rows = await sql<{ version: string }[]>`
    select version from supabase_migrations.schema_migrations`;
  const latest = migrations.at(-1)?.version ?? '';
  const newer = rows.find(({ version }) => version > latest);
  if (newer) {
    throw new UserError(
      `The database has migration ${newer.version}, which is newer than this version of ` +
        'Shuffleup knows. Upgrade Shuffleup; nothing was changed.',
    );
  }
  return migrations.filter(({ version }) => !rows.some((row) => row.version === version));
}

async function apply(sql: postgres.ISql, { version, name, file, text }: Migration): Promise<void> {
  try {
    await sql.unsafe(text);
  } catch (cause) {
    throw new UserError(`The migration ${file} failed: ${messageOf(cause)}`, { cause });
  }
  await sql`
    insert into supabase_migrations.schema_migrations (version, statements, name)
    values (${version}, array[${text}], ${name})`;
}

async function withConnection<T>(url: string, work: (sql: postgres.Sql) => Promise<T>): Promise<T> {
  const target = driverTarget(url);
  const sql = postgres(target.url, {
    ssl: target.ssl,
    max: 1,
    max_lifetime: null,
    connect_timeout: 10,
    onnotice: () => undefined,
  });
  try {
    await sql`select`.catch((cause: unknown) => {
      const { host } = new URL(url);
      throw new UserError(`Cannot use the database at ${host}: ${messageOf(cause)}`, { cause });
    });
    return await work(sql);
  } finally {
    await sql.end({ timeout: 0 });
  }
}
