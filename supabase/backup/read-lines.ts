/** Reads what `createLineWriter` wrote: a backup, or an archive of hands. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { z } from 'zod';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';

const NEWLINE = 0x0a;
const CHECKSUM_OPENING = Buffer.from('{"sha256":');

export interface FileKind {
  /** Such as "backup". */
  name: string;
  /** How every such file begins, whatever its format. */
  opening: string;
  /** The latest that this version reads. */
  format: number;
}

/** Each line but the checksum, with its newline. None can be trusted until it has ended without throwing. */
export async function* readCheckedLines(
  path: string,
  kind: FileKind,
): AsyncGenerator<Buffer, void> {
  const hash = createHash('sha256');
  let ended = false;
  for await (const lines of readLines(path, kind)) {
    for (const line of lines) {
      if (ended) throw damaged(path, 'it goes on after its checksum');
      ended = line.subarray(0, CHECKSUM_OPENING.length).equals(CHECKSUM_OPENING);
      if (!ended) {
        hash.update(line);
        yield line;
      } else if (parseLine(line)?.sha256 !== hash.digest('hex')) {
        throw damaged(path, 'its checksum does not match');
      }
    }
  }
  if (!ended) throw damaged(path, 'it is cut short');
}

/** Whole lines, each with its newline, as many at a time as have arrived. */
async function* readLines(
  path: string,
  { name, opening }: FileKind,
): AsyncGenerator<Buffer[], void> {
  // A failure of either stream comes out of the loop.
  const chunks = pipeline(createReadStream(path), createGunzip(), () => undefined);
  let rest = Buffer.alloc(0);
  let opened = false;
  try {
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      rest = Buffer.concat([rest, chunk]);
      if (!opened && !opening.startsWith(rest.toString('utf8', 0, opening.length))) break;
      opened ||= rest.length >= opening.length;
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
  if (!opened) throw new UserError(`${path} is not a Shuffleup ${name}, or is damaged.`);
}

export function parseHeader<Header>(
  path: string,
  line: Buffer,
  { format }: FileKind,
  schema: z.ZodType<Header>,
): Header {
  const value = parseLine(line);
  if (typeof value?.format === 'number' && value.format > format) {
    throw newer(path, `it has format ${value.format}`);
  }
  const header = schema.safeParse(value).data;
  if (!header) throw damaged(path, 'its first line cannot be read');
  return header;
}

export function parseLine(line: Buffer): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line.toString()) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

export function damaged(path: string, reason: string): UserError {
  return new UserError(`${path} is damaged: ${reason}.`);
}

export function newer(path: string, reason: string): UserError {
  return new UserError(`${path} is from a newer version: ${reason}. Upgrade Shuffleup.`);
}
