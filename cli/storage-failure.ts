import { formatBytes, freeBytesAt, TIGHT_BYTES } from '../runtime/disk-space';
import type { Settings } from '../runtime/settings';
import { STORAGE_FAULTS, storageFaultOf } from '../runtime/storage-fault';
import { messageOf, UserError } from '../runtime/user-error';

/**
 * Gives a command's failure its real cause, where that is a full disk or a read-only database. On
 * a full disk almost anything may be what fails first, and Postgres cannot even log why.
 */
export async function blameStorage(error: unknown, backend: Settings['backend']): Promise<unknown> {
  const freeBytes = backend.kind === 'local' ? await freeBytesAt(backend.dataDir) : Infinity;
  const isTight = freeBytes < TIGHT_BYTES;
  const fault = storageFaultOf(error) ?? (isTight ? 'disk-full' : null);
  if (!fault) return error;
  const { problem, remedy } = STORAGE_FAULTS[fault];
  const free = isTight ? [`The data folder's disk has ${formatBytes(freeBytes)} free.`] : [];
  const lines = [problem, ...free, remedy[backend.kind], `The error was: ${messageOf(error)}`];
  return new UserError(lines.join('\n'), { cause: error });
}
