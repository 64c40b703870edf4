import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import postgres from 'postgres';
import { packagePath } from '../runtime/package-root';
import { messageOf, UserError } from '../runtime/user-error';

interface Migration {
  version: string;
  name: string;
  file: string;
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
  const migrations = await readMigrations(folder);
  return withConnection(url, (sql) =>
    sql.begin(async (tx) => {
      await tx`set local statement_timeout = 0`;
      await tx`select pg_advisory_xact_lock(hashtext('shuffleup migrations'))`;
      const pending = await findPending(tx, migrations);
      if (pending.length > 0) await tx.unsafe(HISTORY_TABLE_SQL);
      for (const migration of pending) await apply(tx, folder, migration);
      return pending.map(({ file }) => file);
    }),
  );
}

/** For commands that only read: refuses a database that is older or newer than this code. */
export async function requireMigrated(url: string, folder = migrationsFolder()): Promise<void> {
  const migrations = await readMigrations(folder);
  const [first] = await withConnection(url, (sql) => findPending(sql, migrations));
  if (first) {
    throw new UserError(
      `The database lacks the migration ${first.file}. Run "shuffleup start" to bring it up to date.`,
    );
  }
}

function migrationsFolder(): string {
  return packagePath('supabase', 'migrations');
}

async function readMigrations(folder: string): Promise<Migration[]> {
  return (await readdir(folder)).sort().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version && name ? [{ version, name, file }] : [];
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

async function apply(tx: postgres.ISql, folder: string, migration: Migration): Promise<void> {
  const text = await readFile(join(folder, migration.file), 'utf8');
  try {
    await tx.unsafe(text);
  } catch (cause) {
    throw new UserError(`The migration ${migration.file} failed: ${messageOf(cause)}`, { cause });
  }
  await tx`
    insert into supabase_migrations.schema_migrations (version, statements, name)
    values (${migration.version}, array[${text}], ${migration.name})`;
}

async function withConnection<T>(url: string, work: (sql: postgres.Sql) => Promise<T>): Promise<T> {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => undefined });
  try {
    await sql`select`.catch((cause: unknown) => {
      const { host } = new URL(url);
      throw new UserError(`Cannot use the database at ${host}: ${messageOf(cause)}`, { cause });
    });
    return await work(sql);
  } finally {
    await sql.end({ timeout: 1 });
  }
}
