import { plural } from '../../app/ui/format/numbers';
import type { Summary } from '../../supabase/backup/format';

/** What `--json` prints about a backup. It never holds the key. */
export interface Description {
  created_at: string;
  version: string;
  has_key: boolean;
  accounts: number;
  tournaments: number;
  hands: number;
  hands_in_play: number;
  /** Their hands are in other files. */
  archived_events: number;
}

export function describe({ header, rows }: Summary): Description {
  return {
    created_at: header.createdAt,
    version: header.version,
    has_key: header.sealingSecret !== null,
    accounts: rows['auth.users'] ?? 0,
    tournaments: rows['public.tournaments'] ?? 0,
    hands: rows['private.hands'] ?? 0,
    hands_in_play: rows['private.open_hands'] ?? 0,
    archived_events: rows['private.archived_events'] ?? 0,
  };
}

export function contentsInWords(backup: Description): string {
  const archived = plural(backup.archived_events, 'event');
  return (
    `${plural(backup.accounts, 'account')}, ${plural(backup.tournaments, 'tournament')}, ` +
    `${plural(backup.hands, 'finished hand')} and ${plural(backup.hands_in_play, 'hand')} in play` +
    (backup.archived_events > 0 ? `, without the archived hands of ${archived}` : '')
  );
}
