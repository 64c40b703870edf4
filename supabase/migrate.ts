import type postgres from 'postgres';
import { messageOf, UserError } from '../runtime/user-error';
import { withConnection } from './with-connection';
import {
  findUnknown,
  FIRST_RELEASE,
  migrationsFolder,
  readMigrations,
  type Migration,
} from './migration-files';

interface History {
  /** The versions of Shuffleup's own migrations that the database has. */
  applied: string[];
  /** Those of the owner's. */
  others: string[];
  /** The files that have yet to run, whoever's they are. */
  pending: Migration[];
}

const READING_SECONDS = 30;
const MIGRATING_SECONDS = 30 * 60;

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
  return withConnection(url, MIGRATING_SECONDS, async (sql) => {
    await sql`begin`;
    await sql`set local statement_timeout = 0`;
    const files = await migrateWithin(sql, { folder });
    await sql`commit`;
    return files;
  });
}

/** The files that `migrate` would apply. Refuses a database that is newer than this code. */
export async function listPending(url: string, folder = migrationsFolder()): Promise<string[]> {
  const { pending } = await withConnection(url, READING_SECONDS, (sql) => readHistory(sql, folder));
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
  const { pending } = await withConnection(url, READING_SECONDS, (sql) => readHistory(sql, folder));
  const first = pending.find(({ isShuffleups }) => isShuffleups)?.file;
  if (first) {
    throw new UserError(
      `The database lacks the migration ${first}. Run "shuffleup start" to bring it up to date.`,
    );
  }
}

/** Which migrations the database has. Refuses one that newer code has migrated. */
export async function readHistory(
  sql: postgres.ISql,
  folder = migrationsFolder(),
): Promise<History> {
  const migrations = readMigrations(folder);
  const [tables] = await sql`
    select to_regclass('supabase_migrations.schema_migrations') as history,
      to_regclass('private.migrations') as record`;
  const history = tables?.history
    ? await sql<{ version: string; bare: boolean }[]>`
        select version, jsonb_strip_nulls(to_jsonb(entry)) - 'version' = '{}' as bare
        from supabase_migrations.schema_migrations entry order by version`
    : [];
  const recorded = tables?.record
    ? await sql<{ version: string }[]>`select version from private.migrations order by version`
    : [];
  const own = recorded.map(({ version }) => version);
  const all = history.map(({ version }) => version);

  // Both tools write a name and the statements. An entry with neither could be anybody's.
  const latest = migrations.at(-1)?.version ?? '';
  const newer =
    findUnknown(own, migrations) ??
    history.find(({ version, bare }) => bare && version > latest)?.version;
  if (newer) {
    throw new UserError(
      `The database has migration ${newer}, which is newer than this version of ` +
        'Shuffleup knows. Upgrade Shuffleup, or restore a backup from before the upgrade. ' +
        'Nothing was changed.',
    );
  }

  // The record comes first, because `supabase migration repair` takes entries out of the history.
  const applied =
    own.length > 0
      ? [...FIRST_RELEASE, ...own]
      : FIRST_RELEASE.filter((version) => all.includes(version));
  return {
    applied,
    others: all.filter((version) => !applied.includes(version)),
    pending: migrations.filter(
      ({ version, isShuffleups }) => !(isShuffleups ? applied : all).includes(version),
    ),
  };
}

async function apply(sql: postgres.ISql, { version, name, file, text }: Migration): Promise<void> {
  try {
    await sql.unsafe(text);
  } catch (cause) {
    throw new UserError(`The migration ${file} failed: ${messageOf(cause)}`, { cause });
  }
  // A migration of the owner's may already have this version.
  await sql`
    insert into supabase_migrations.schema_migrations (version, statements, name)
    values (${version}, array[${text}], ${name}) on conflict (version) do nothing`;
}
