import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { readPhh, type PhhEntry } from '../../files/hands/phh/file';
import { decodeText } from '../../files/text';
import { readFailure } from '../read-failure';

const MAX_MEGABYTES = 64;
export const MAX_HISTORY_BYTES = MAX_MEGABYTES * 1024 * 1024;

const TOO_LARGE = `it is too large: the limit is ${MAX_MEGABYTES} MB, so split it between hands`;

/** The hands in a file. One that cannot be read at all gives a single entry with the cause. */
export async function readHistoryFile(path: string): Promise<PhhEntry[]> {
  const refused = (error: string): PhhEntry[] => [{ name: null, error }];
  const chunks: Buffer[] = [];
  try {
    if ((await stat(path)).size > MAX_HISTORY_BYTES) return refused(TOO_LARGE);
    // A pipe has no size, so the reading is bounded too.
    for await (const chunk of createReadStream(path, { end: MAX_HISTORY_BYTES })) {
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    return refused(readFailure(error));
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > MAX_HISTORY_BYTES) return refused(TOO_LARGE);
  const text = decodeText(bytes);
  return text === null ? refused('it is not a text file') : readPhh(text);
}
