import { codeOf } from './user-error';

/** Why nothing at all can be stored. */
export type StorageFault = 'disk-full' | 'read-only';

export interface Storage {
  fault: StorageFault | null;
  /** A sentence, if room is running out. */
  warning: string | null;
}

const FAULTS: Partial<Record<string, StorageFault>> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  // Postgres's disk_full and read_only_sql_transaction.
  '53100': 'disk-full',
  '25006': 'read-only',
};

/** Anybody may be shown these, so they name no path or host. */
export const STORAGE_FAULTS: Record<StorageFault, { problem: string; remedy: string }> = {
  'disk-full': {
    problem: "The database's disk is full, so nothing can be stored.",
    remedy: 'Free some space on it. Nothing that was stored is lost.',
  },
  'read-only': {
    problem: 'The database is read-only, so nothing can be stored.',
    remedy:
      'A Supabase project turns read-only past its size limit: raise the limit or free some ' +
      'space. Otherwise turn off default_transaction_read_only, or connect to the primary server.',
  },
};

/** Looks through the error's causes too. */
export function storageFaultOf(error: unknown): StorageFault | null {
  if (!(error instanceof Error)) return null;
  return FAULTS[codeOf(error) ?? ''] ?? storageFaultOf(error.cause);
}
