import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const CHUNK_BYTES = 2 ** 20;

export interface LineWriter {
  write(lines: string[]): Promise<void>;
  /** Adds the checksum, without which the file will not restore. */
  finish(): Promise<void>;
}

/** Gzip allows one file of many parts, so each chunk is compressed alone, off this thread. */
export function createLineWriter(file: FileHandle): LineWriter {
  const hash = createHash('sha256');
  let waiting: Buffer[] = [];
  let waitingBytes = 0;

  async function flush(): Promise<void> {
    const chunk = Buffer.concat(waiting);
    [waiting, waitingBytes] = [[], 0];
    await file.appendFile(await promisify(gzip)(chunk));
  }

  return {
    async write(lines) {
      const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
      hash.update(bytes);
      waiting.push(bytes);
      waitingBytes += bytes.length;
      if (waitingBytes >= CHUNK_BYTES) await flush();
    },
    async finish() {
      waiting.push(Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`));
      await flush();
    },
  };
}
