import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asAdmin } from '../../club/staff';
import { PATIENCE } from '../../db/pool';
import { backupName } from '../../supabase/backup/format';
import { writeSnapshot } from '../../supabase/backup/snapshot';
import type { RequestContext } from '../http/context';

const CHUNK_BYTES = 2 ** 16;

/**
 * A backup without the key. It is written to a nameless file first, so that a slow download holds
 * no transaction open, which on PGlite would stop the room.
 */
export async function downloadCopy(
  context: RequestContext,
  adminId: string,
  signal: AbortSignal,
): Promise<Response> {
  const { db, settings } = context;
  await asAdmin(context, adminId, ({ log }) => log({ type: 'download-copy' }));
  const { backend } = settings;
  const path = join(backend.kind === 'local' ? backend.dataDir : tmpdir(), `.${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  const close = (): Promise<void> => file.close();
  try {
    await rm(path);
    const options = { sealingSecret: null, signal };
    await db.transaction((tx) => writeSnapshot(tx, file, options), PATIENCE.long);
    const { size } = await file.stat();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => void close());

    let position = 0;
    const body = new ReadableStream<Uint8Array>({
      async pull(stream) {
        if (signal.aborted) return stream.close();
        const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), { position });
        position += bytesRead;
        if (bytesRead > 0) return stream.enqueue(buffer.subarray(0, bytesRead));
        stream.close();
        await close();
      },
      cancel: close,
    });
    return new Response(body, {
      headers: {
        'Content-Type': 'application/octet-stream',
        'Content-Length': String(size),
        'Content-Disposition': `attachment; filename="${backupName('shuffleup-copy', new Date())}"`,
        'Cache-Control': 'no-store, no-transform',
      },
    });
  } catch (error) {
    await close();
    throw error;
  }
}
