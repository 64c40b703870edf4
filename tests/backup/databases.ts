import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { restore, type RestoreOptions } from '../../cli/backup/restore';
import type { Database } from '../../db/pool';
import { packagePath } from '../../runtime/package-root';
import { readSettings } from '../../runtime/settings';
import { migrate } from '../../supabase/migrate';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { tempFolder } from '../support/temp-folder';

export const SECRET = 'the sealing secret of the room under test';

/** Settings that name a test's own database. Nothing here calls Auth, so its address is that too. */
export function supabaseEnv(databaseUrl: string, secret = SECRET) {
  return {
    DATABASE_URL: databaseUrl,
    SUPABASE_URL: `http://${new URL(databaseUrl).host}`,
    SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_a',
    SUPABASE_SECRET_KEY: 'sb_secret_b',
    SHUFFLEUP_SECRET: secret,
  };
}

export function restoreTo(
  { url }: { url: string },
  file: string,
  { secret, ...options }: RestoreOptions & { secret?: string } = {},
) {
  return restore(file, readSettings({}, supabaseEnv(url, secret)).backend, options);
}

/** Migrated and never used, as `supabase db push` leaves a project. */
export async function pushedDatabase(): Promise<TestDatabase> {
  const database = await createTestDatabase();
  onTestFinished(() => database.drop());
  return database;
}

/** With Auth's schema and nothing else, as a new project is. */
export async function blankDatabase(): Promise<TestDatabase> {
  const database = await pushedDatabase();
  await database.db.sql.unsafe(
    'drop schema public, private, supabase_migrations cascade; create schema public',
  );
  return database;
}

/** As a version that had only the first `count` migrations left it, with one member. */
export async function olderDatabase(count: number): Promise<TestDatabase> {
  const [database, folder] = [await blankDatabase(), await tempFolder()];
  const source = packagePath('supabase/migrations');
  for (const file of (await readdir(source)).sort().slice(0, count)) {
    await cp(join(source, file), join(folder, file));
  }
  await migrate(database.url, folder);
  await database.db.sql`
    insert into profiles (id, display_name, name_key) values (gen_random_uuid(), 'Ann', 'ann')`;
  return database;
}

/** Every row, constraint and trigger, read by other means than a backup's. */
export async function contentsOf({ sql }: Database): Promise<Record<string, string[]>> {
  const lines = async (query: string) => (await sql.unsafe(query)).map(({ line }) => line).sort();
  const inRoom = `in ('public', 'private')`;
  const contents = {
    constraints: await lines(`
      select concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid)) as line
      from pg_constraint where connamespace::regnamespace::text ${inRoom}`),
    triggers: await lines(`
      select concat_ws(' ', tgrelid::regclass, tgname, tgenabled) as line
      from pg_trigger where not tgisinternal`),
    accounts: await lines(
      `select concat_ws(' ', id, email, encrypted_password) as line from auth.users`,
    ),
  };
  const tables = `select schemaname || '.' || tablename as line from pg_tables where schemaname ${inRoom}`;
  for (const table of await lines(tables)) {
    contents[table] = await lines(`select whole::text as line from ${table} whole`);
  }
  return contents;
}
