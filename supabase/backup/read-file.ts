import { findUnknown, FIRST_RECORDED } from '../migration-files';
import { FORMAT, headerSchema, OPENING, partSchema, type Header, type Summary } from './format';
import { damaged, newer, parseHeader, parseLine, readCheckedLines } from './read-lines';

const BACKUP = { name: 'backup', opening: OPENING, format: FORMAT };
const ROW_START = '['.charCodeAt(0);
const BATCH_BYTES = 2 ** 20;

export type Part =
  | { header: Header }
  /** Each table comes at least once, even if it has no rows. A row is its line of JSON. */
  | { table: string; columns: string[]; rows: string[] }
  | { sequences: Record<string, string> };

/** Reads the whole file, and refuses one that is damaged or that this version cannot restore. */
export async function inspectBackup(path: string): Promise<Summary> {
  let header: Header | undefined;
  const rows: Summary['rows'] = {};
  for await (const part of readBackup(path)) {
    if ('header' in part) header = part.header;
    if ('table' in part) rows[part.table] = (rows[part.table] ?? 0) + part.rows.length;
  }
  // Version 0.1.0 listed the owner's migrations among its own, and none of its own is unknown.
  const unknown = header?.migrations.includes(FIRST_RECORDED) && findUnknown(header.migrations);
  if (!header || unknown) throw newer(path, `it has migration ${String(unknown)}`);
  return { header, rows };
}

/** Nothing that it yields can be trusted until it has ended without throwing. */
export async function* readBackup(path: string): AsyncGenerator<Part, void> {
  let opened = false;
  let batch: Extract<Part, { table: string }> | undefined;
  let batchBytes = 0;

  for await (const line of readCheckedLines(path, BACKUP)) {
    if (!opened) {
      opened = true;
      yield { header: parseHeader(path, line, BACKUP, headerSchema) };
    } else if (batch && line[0] === ROW_START) {
      batch.rows.push(line.toString());
      if ((batchBytes += line.length) >= BATCH_BYTES) {
        yield batch;
        [batch, batchBytes] = [{ ...batch, rows: [] }, 0];
      }
    } else {
      if (batch) yield batch;
      [batch, batchBytes] = [undefined, 0];
      const part = partSchema.safeParse(parseLine(line)).data;
      if (!part) throw damaged(path, 'one of its lines cannot be read');
      if ('table' in part) batch = { ...part, rows: [] };
      else yield part;
    }
  }
  if (batch) yield batch;
}
