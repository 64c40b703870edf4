import type postgres from 'postgres';
import { UserError } from '../../runtime/user-error';
import { lockMigrations, migrateWithin, readHistory } from '../migrate';
import { ACCOUNT_COLUMNS, blanksFor, valueFor } from './accounts';
import { listGuards, listTables, readSequences, ROOM_SCHEMAS, type Table } from './catalog';
import { SESSION_SQL, type Summary } from './format';
import { readBackup } from './read-file';

/** Migrations give these their first rows, which the backup's replace. */
const SEEDED = ['public.club', 'private.room', 'private.migrations'];

export interface Loaded {
  /** Tables of the backup that are not Shuffleup's, and so have no place here. */
  leftOut: string[];
}

/**
 * Builds the schema that the backup was made under, fills it, and migrates it to this version's.
 * It is all inside `tx`, so a failure at any point leaves the database as it was.
 */
export async function loadBackup(
  tx: postgres.ISql,
  path: string,
  { header, rows }: Summary,
  signal?: AbortSignal,
): Promise<Loaded> {
  await tx.unsafe(SESSION_SQL);
  await lockMigrations(tx);
  await requireNoRoom(tx, header.migrations);
  await requireNoRows(tx, Object.keys(rows));
  await migrateWithin(tx, { only: [...header.migrations, ...(header.otherMigrations ?? [])] });

  const tables = (await listTables(tx, [...ROOM_SCHEMAS, 'auth'])).filter(
    ({ name }) => name in rows,
  );
  const names = tables.map(({ name }) => name);
  if (!names.includes('auth.users')) {
    throw new UserError('The database has no auth.users for the accounts. Is it a Supabase one?');
  }
  const ownNames = names.filter((name) => !(name in ACCOUNT_COLUMNS));
  const guards = await listGuards(tx, ownNames);
  for (const { lift } of guards) await tx.unsafe(lift);
  await tx.unsafe(`truncate ${ownNames.join(', ')}`);

  for await (const part of readBackup(path)) {
    signal?.throwIfAborted();
    if ('sequences' in part) await restartSequences(tx, part.sequences);
    if (!('table' in part) || part.rows.length === 0) continue;
    const table = tables.find(({ name }) => name === part.table);
    if (table) await tx.unsafe(insertInto(table, part.columns), [`[${part.rows.join(',')}]`]);
  }

  await tx.unsafe(`analyze ${ownNames.join(', ')}`);
  for (const { restore } of guards) await tx.unsafe(restore);
  await migrateWithin(tx);
  return { leftOut: Object.keys(rows).filter((name) => !names.includes(name)) };
}

/** A schema that `supabase db push` has made, and that no server has yet used, is not a room. */
async function requireNoRoom(tx: postgres.ISql, migrations: string[]): Promise<void> {
  const { applied } = await readHistory(tx);
  if (applied.length === 0) return;
  const used = await tx`
    select from private.room
    where secret_fingerprint is not null or exists (select from public.profiles)`;
  if (used.length > 0) {
    throw new UserError('The database already holds a room. Restore into a new project.');
  }
  if (applied.some((version) => !migrations.includes(version))) {
    throw new UserError(
      'The database has been migrated further than the backup. Restore into a new project, ' +
        'without "supabase db push".',
    );
  }
}

/** The project may have tables of its owner's, whose rows no restore may replace. */
async function requireNoRows(tx: postgres.ISql, incoming: string[]): Promise<void> {
  for (const { name } of await listTables(tx, ROOM_SCHEMAS)) {
    if (!incoming.includes(name) || SEEDED.includes(name)) continue;
    const rows = await tx.unsafe(`select from ${name} limit 1`);
    if (rows.length > 0) throw new UserError(`The database already has rows in ${name}.`);
  }
}

/** Every name in the statement is the catalog's own. The file supplies only values. */
function insertInto(table: Table, columns: string[]): string {
  const filled = columns.map((name, index): [string, string] => {
    const column = table.columns.find((found) => found.name === name);
    if (!column) throw new UserError(`The backup has a column ${name} that ${table.name} lacks.`);
    return [column.name, valueFor(table, column, `(line ->> ${index})`)];
  });
  const all = [...filled, ...blanksFor(table)];
  return `
    insert into ${table.name} (${all.map(([name]) => name).join(', ')}) overriding system value
    select ${all.map(([, value]) => value).join(', ')}
    from jsonb_array_elements($1::text::jsonb) as line
    ${table.name in ACCOUNT_COLUMNS ? 'on conflict (id) do nothing' : ''}`;
}

/** Unlike `setval`, a restart is undone with its transaction. */
async function restartSequences(tx: postgres.ISql, next: Record<string, string>): Promise<void> {
  for (const name of Object.keys(await readSequences(tx))) {
    const value = next[name];
    if (value !== undefined) await tx.unsafe(`alter sequence ${name} restart with ${value}`);
  }
}
