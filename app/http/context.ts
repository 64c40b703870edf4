import type { Viewer } from '../../db/members/sessions';
import type { Database } from '../../db/pool';
import type { Club } from '../../db/settings/club';
import type { Bus } from '../../live/bus';
import type { Health } from '../../runtime/health';
import type { Logger } from '../../runtime/log';
import type { Sealer } from '../../runtime/sealing';
import type { Settings } from '../../runtime/settings';
import type { Storage } from '../../runtime/storage-fault';
import type { Accounts } from '../../supabase/accounts';
import type { BackupState } from '../../supabase/local/backup-folder';
import type { Attempts } from './limits/attempts';
import type { PictureCache } from './picture-cache';
import type { SharedRead } from './shared-read';

/** What the command line makes once, and every request shares. */
export interface Services {
  db: Database;
  bus: Bus;
  accounts: Accounts;
  sealer: Sealer;
  log: Logger;
  settings: Settings;
  /** Only the local stack backs itself up. */
  backups?: { state(): Promise<BackupState> };
  /** Only for a local stack that sends email: where Auth leads the reader of one of its links. */
  followLink?: (query: URLSearchParams) => Promise<string | null>;
  health: () => Health;
  storage: () => Storage;
}

export interface RequestContext extends Services {
  attempts: Attempts;
  sharedRead: SharedRead;
  pictures: PictureCache;
  /** Who is asking. Routes go through the guards, which also check rights. */
  viewer: () => Promise<Viewer | null>;
  club: () => Promise<Club>;
  /** What links that leave the page begin with, such as `https://poker.example.com`. */
  origin: () => Promise<string>;
  clientAddress: string | undefined;
  /** The browser reached the room, or its proxy, over TLS. */
  secure: boolean;
  nonce: string;
}

declare module '@remix-run/node' {
  // oxlint-disable-next-line typescript/no-empty-object-type -- merges into Remix's type
  interface AppLoadContext extends RequestContext {}
  interface Future {
    v3_singleFetch: true;
  }
}
