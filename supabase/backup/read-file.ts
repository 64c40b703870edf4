import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';
import { findUnknown, FIRST_RECORDED } from '../migration-files';
import { FORMAT, headerSchema, OPENING, partSchema, type Header, type Summary } from './format';

const NEWLINE = 0x0a;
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
  const hash = createHash('sha256');
  let state: 'new' | 'open' | 'ended' = 'new';
  let batch: Extract<Part, { table: string }> | undefined;
  let batchBytes = 0;

  for await (const lines of readLines(path)) {
    for (const line of lines) {
      if (state === 'ended') throw damaged(path, 'it goes on after its checksum');
      if (state === 'new') {
        state = 'open';
        yield { header: parseHeader(path, line) };
      } else if (batch && line[0] === ROW_START) {
        batch.rows.push(line.toString());
        if ((batchBytes += line.length) >= BATCH_BYTES) {
          yield batch;
          [batch, batchBytes] = [{ ...batch, rows: [] }, 0];
        }
      } else {
        if (batch) yield batch;
        [batch, batchBytes] = [undefined, 0];
        const part = partSchema.safeParse(parseJson(line)).data;
        if (!part) throw damaged(path, 'one of its lines cannot be read');
        if ('table' in part) batch = { ...part, rows: [] };
        else if ('sequences' in part) yield part;
        else if (part.sha256 === hash.copy().digest('hex')) state = 'ended';
        else throw damaged(path, 'its checksum does not match');
      }
      hash.update(line);
    }
  }
  if (state !== 'ended') throw damaged(path, 'it is cut short');
}

/** Whole lines, each with its newline, as many at a time as have arrived. */
async function* readLines(path: string): AsyncGenerator<Buffer[], void> {
  // A failure of either stream comes out of the loop.
  const chunks = pipeline(createReadStream(path), createGunzip(), () => undefined);
  let rest = Buffer.alloc(0);
  let opened = false;
  try {
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      rest = Buffer.concat([rest, chunk]);
      if (!opened && !OPENING.startsWith(rest.toString('utf8', 0, OPENING.length))) break;
      opened ||= rest.length >= OPENING.length;
      const lines = [];
      for (let end; (end = rest.indexOf(NEWLINE) + 1) > 0; rest = rest.subarray(end)) {
        lines.push(rest.subarray(0, end));
      }
      yield lines;
    }
  } catch (cause) {
    const code = codeOf(cause) ?? '';
    if (!code.startsWith('Z_')) throw new UserError(`Cannot read ${path}: ${messageOf(cause)}.`);
    if (code === 'Z_BUF_ERROR') throw damaged(path, 'it is cut short');
    if (opened) throw damaged(path, 'it does not unpack');
  }
  if (!opened) throw new UserError(`${path} is not a Shuffleup backup, or is damaged.`);
}

function parseHeader(path: string, line: Buffer): Header {
  const value = parseJson(line) as { format?: unknown } | undefined;
  if (typeof value?.format === 'number' && value.format > FORMAT) {
    throw newer(path, `it has format ${value.format}`);
  }
  const header = headerSchema.safeParse(value).data;
  if (!header) throw damaged(path, 'its first line cannot be read');
  return header;
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function damaged(path: string, reason: string): UserError {
  return new UserError(`${path} is damaged: ${reason}.`);
}

function newer(path: string, reason: string): UserError {
  return new UserError(`${path} is from a newer version: ${reason}. Upgrade Shuffleup.`);
}
