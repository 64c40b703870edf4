import type { Database } from '../../db/pool';
import { readDatabaseBytes, tryGrowing } from '../../db/storage';
import { formatBytes } from '../../runtime/disk-space';
import type { Settings } from '../../runtime/settings';
import { STORAGE_FAULTS, storageFaultOf } from '../../runtime/storage-fault';
import { sizeWarning } from '../storage-warnings';
import { ok, problem, warning, type Finding } from './finding';

/** Whether the database takes writes, and for how much longer. */
export async function checkStorage(
  db: Database,
  kind: Settings['backend']['kind'],
  limitMb?: number,
): Promise<Finding> {
  try {
    await tryGrowing(db);
  } catch (error) {
    const fault = storageFaultOf(error);
    if (!fault) throw error;
    return problem('storage', STORAGE_FAULTS[fault].problem, STORAGE_FAULTS[fault].remedy[kind]);
  }
  const bytes = await readDatabaseBytes(db.sql);
  const nearing = limitMb ? sizeWarning(bytes, limitMb) : null;
  return nearing
    ? warning('storage', nearing)
    : ok('storage', `The database takes writes, and holds ${formatBytes(bytes)}.`);
}
