import type { FileHandle } from 'node:fs/promises';
import type postgres from 'postgres';
import { version } from '../../package.json';
import { UserError } from '../../runtime/user-error';
import { holdOffMigrations, readHistory } from '../migrate';
import { accountTables } from './accounts';
import { listTables, readSequences, ROOM_SCHEMAS, type Table } from './catalog';
import { FORMAT, SESSION_SQL, type Header, type Summary } from './format';
import { FROM_A_KEYLESS_COPY, FROM_EVERY_BACKUP, type Withheld } from './withheld';
import { createLineWriter } from './write-file';

/** Few enough that a server which is dealing never stops long for one batch. */
const BATCH_ROWS = 500;

export interface SnapshotOptions {
  /** Null makes a copy without the key. */
  sealingSecret: string | null;
  signal?: AbortSignal;
}

/** Writes the room as of one moment. `tx` must be a transaction that has run nothing yet. */
export async function writeSnapshot(
  tx: postgres.ISql,
  file: FileHandle,
  { sealingSecret, signal }: SnapshotOptions,
): Promise<Summary> {
  await tx.unsafe(`set transaction isolation level repeatable read, read only; ${SESSION_SQL}`);
  await holdOffMigrations(tx);
  const { applied: migrations, others: otherMigrations } = await readHistory(tx);
  if (migrations.length === 0) throw new UserError('The database holds no room to back up.');

  const createdAt = new Date().toISOString();
  const header: Header = {
    format: FORMAT,
    version,
    createdAt,
    migrations,
    otherMigrations,
    sealingSecret,
  };
  const withheld = sealingSecret === null ? FROM_A_KEYLESS_COPY : FROM_EVERY_BACKUP;
  const accounts = accountTables(await listTables(tx, ['auth']));
  const writer = createLineWriter(file);
  const rows: Summary['rows'] = {};

  await writer.write([JSON.stringify({ shuffleup: 'backup', ...header })]);
  for (const table of [...accounts, ...(await listTables(tx, ROOM_SCHEMAS))]) {
    const columns = table.columns.map(({ name }) => name);
    await writer.write([JSON.stringify({ table: table.name, columns })]);
    let count = 0;
    for await (const batch of readRows(tx, table, withheld[table.name])) {
      signal?.throwIfAborted();
      await writer.write(batch);
      count += batch.length;
    }
    rows[table.name] = count;
  }
  // Sequences ignore the snapshot. Read last, they are past every number in it.
  await writer.write([JSON.stringify({ sequences: await readSequences(tx) })]);
  await writer.finish();
  return { header, rows };
}

async function* readRows(
  tx: postgres.ISql,
  table: Table,
  withheld: Withheld[string] = {},
): AsyncGenerator<string[], void> {
  if (withheld === 'rows') return;
  const values = table.columns.map(({ name }) => `${withheld[name] ?? name}::text`);
  await tx.unsafe(`
    declare backup_rows no scroll cursor for
    select to_json(array[${values.join(', ')}])::text as line from ${table.name}`);
  for (;;) {
    const batch = await tx.unsafe<{ line: string }[]>(`fetch ${BATCH_ROWS} from backup_rows`);
    yield batch.map(({ line }) => line);
    if (batch.length < BATCH_ROWS) break;
  }
  await tx.unsafe('close backup_rows');
}
