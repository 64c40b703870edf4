import type { Settings } from './settings';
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

interface Wording {
  problem: string;
  remedy: Record<Settings['backend']['kind'], string>;
}

const FREE_SPACE = 'Free some space on it. Nothing that was stored is lost.';

/** Anybody may be shown these, so they name no path or host. */
export const STORAGE_FAULTS: Record<StorageFault, Wording> = {
  'disk-full': {
    problem: "The database's disk is full, so nothing can be stored.",
    remedy: { local: FREE_SPACE, supabase: FREE_SPACE },
  },
  'read-only': {
    problem: 'The database is read-only, so nothing can be stored.',
    remedy: {
      local: 'Start the room again, which turns off default_transaction_read_only.',
      supabase:
        'A Supabase project turns read-only past its size limit: raise the limit or free some ' +
        'space. Otherwise turn off default_transaction_read_only, or connect to the primary server.',
    },
  },
};

/** Looks through the error's causes too. */
export function storageFaultOf(error: unknown): StorageFault | null {
  if (!(error instanceof Error)) return null;
  return FAULTS[codeOf(error) ?? ''] ?? storageFaultOf(error.cause);
}
