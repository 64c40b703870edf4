import { formatBytes, ROOMY_BYTES } from '../runtime/disk-space';

const NEAR_THE_LIMIT = 0.8;

export const ARCHIVE_ADVICE = '"shuffleup archive" with --shrink frees the space of old hands.';

export function diskWarning(freeBytes: number): string | null {
  if (freeBytes >= ROOMY_BYTES) return null;
  return (
    `The database's disk has only ${formatBytes(freeBytes)} free. Play stops when it is full. ` +
    ARCHIVE_ADVICE
  );
}

export function sizeWarning(databaseBytes: number, limitMb: number): string | null {
  const limitBytes = limitMb * 1e6;
  if (databaseBytes < NEAR_THE_LIMIT * limitBytes) return null;
  return (
    `The database holds ${formatBytes(databaseBytes)}, and its limit is ${formatBytes(limitBytes)}. ` +
    'Past its limit a project turns read-only, and play stops. If its plan allows more, set ' +
    `SHUFFLEUP_DATABASE_LIMIT_MB. ${ARCHIVE_ADVICE}`
  );
}
