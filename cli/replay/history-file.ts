import { randomUUID } from 'node:crypto';
import { readSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PhhEntry } from '../../files/hands/phh/file';
import { streamPhh } from '../../files/hands/phh/stream';
import { decodeChunks } from '../../files/text';
import { createTeardown, type Teardown } from '../../runtime/teardown';
import { messageOf } from '../../runtime/user-error';
import { readFailure } from '../read-failure';

/** It bounds the memory that the hands' names take, and the disk that an endless pipe does. */
const MAX_GIGABYTES = 1;
export const MAX_HISTORY_BYTES = MAX_GIGABYTES * 1024 ** 3;

const TOO_LARGE = `it is too large: the limit is ${MAX_GIGABYTES} GB, so split it between hands`;
const CHUNK_BYTES = 32 * 1024;

/** The hands in a file, one at a time. If it cannot be read, the last entry gives the cause. */
export async function* readHistoryFile(path: string): AsyncGenerator<PhhEntry, void> {
  const teardown = createTeardown();
  try {
    const file = await openToReread(path, teardown);
    const { size } = await file.stat();
    const text = size <= MAX_HISTORY_BYTES && decodeChunks(() => chunksOf(file, size));
    if (text) yield* streamPhh(text);
    else yield { name: null, error: text === null ? 'it is not a text file' : TOO_LARGE };
  } catch (error) {
    yield { name: null, error: readFailure(error) };
  } finally {
    await teardown.run();
  }
}

/** A pipe can be read only once, so it is copied to a file that has no name. */
async function openToReread(path: string, teardown: Teardown): Promise<FileHandle> {
  const file = await open(path);
  teardown.add(() => file.close());
  if ((await file.stat()).isFile()) return file;

  const copyPath = join(tmpdir(), `shuffleup-${randomUUID()}`);
  const copy = await open(copyPath, 'wx+', 0o600).catch(cannotCopy);
  teardown.add(() => copy.close());
  await rm(copyPath);
  for await (const chunk of file.createReadStream({ end: MAX_HISTORY_BYTES })) {
    await copy.appendFile(chunk as Buffer).catch(cannotCopy);
  }
  return copy;
}

function cannotCopy(error: unknown): never {
  throw new Error(`it is a pipe, and cannot be copied to ${tmpdir()}: ${messageOf(error)}`);
}

/** Up to `size`, so that every reading sees the same text in a file that is still being written. */
function* chunksOf({ fd }: FileHandle, size: number): Generator<Uint8Array, void> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  for (let at = 0; at < size;) {
    const length = readSync(fd, buffer, 0, Math.min(CHUNK_BYTES, size - at), at);
    if (length === 0) return;
    at += length;
    yield buffer.subarray(0, length);
  }
}
