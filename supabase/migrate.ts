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

const LOCK = 'shuffleup migrations';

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
  // A failure just closes the connection. `sql.begin` would crash rolling back on one that was cut.
  return withConnection(url, async (sql) => {
    await sql`begin`;
    await sql`set local statement_timeout = 0`;
    const files = await migrateWithin(sql, { folder });
    await sql`commit`;
    return files;
  });
}

/** The files that `migrate` would apply. Refuses a database that is newer than this code. */
export async function listPending(url: string, folder = migrationsFolder()): Promise<string[]> {
  const { pending } = await withConnection(url, (sql) => readHistory(sql, folder));
  return pending.map(({ file }) => file);
}

/** `migrate` for a caller with more to do in the transaction. `only` limits it to those versions. */
export async function migrateWithin(
  tx: postgres.ISql,
  { folder, only }: { folder?: string; only?: string[] } = {},
): Promise<string[]> {
  await lockMigrations(tx);
  const { pending } = await readHistory(tx, folder);
  const due = pending.filter(({ version }) => only?.includes(version) ?? true);
  if (due.length > 0) await tx.unsafe(HISTORY_TABLE_SQL);
  for (const migration of due) await apply(tx, migration);
  return due.map(({ file }) => file);
}

/** Waits until no other transaction is migrating or backing up, and keeps them out. */
export async function lockMigrations(tx: postgres.ISql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext(${LOCK}))`;
}

/** For a long read. It does not wait, since its snapshot would then be older than the tables. */
export async function holdOffMigrations(tx: postgres.ISql): Promise<void> {
  const held = await tx`select where pg_try_advisory_xact_lock_shared(hashtext(${LOCK}))`;
  if (held.length === 0) throw new UserError('The database is being upgraded. Try again shortly.');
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

export function knownMigrations(): string[] {
  return readMigrations(migrationsFolder()).map(({ version }) => version);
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

/** Which of this code's migrations the database has. Refuses one that newer code has migrated. */
export async function readHistory(
  sql: postgres.ISql,
  folder = migrationsFolder(),
): Promise<{ applied: string[]; pending: Migration[] }> {
  const migrations = readMigrations(folder);
  const [history] = await sql`select to_regclass('supabase_migrations.schema_migrations') as name`;
  if (!history?.name) return { applied: [], pending: migrations };

  const rows = await sql<{ version: string }[]>`
    select version from supabase_migrations.schema_migrations`;
  const latest = migrations.at(-1)?.version ?? '';
  const newer = rows.find(({ version }) => version > latest);
  if (newer) {
    throw new UserError(
      `The database has migration ${newer.version}, which is newer than this version of ` +
        'Shuffleup knows. Upgrade Shuffleup, or restore a backup from before the upgrade. ' +
        'Nothing was changed.',
    );
  }
  const applied = migrations
    .map(({ version }) => version)
    .filter((version) => rows.some((row) => row.version === version));
  return { applied, pending: migrations.filter(({ version }) => !applied.includes(version)) };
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
