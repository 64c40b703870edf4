import { resolve } from 'node:path';
import { refuseTransactionPooler } from '../../db/pool/pooler';
import type { Logger } from '../../runtime/log';
import type { MailSettings } from '../../runtime/messages/mail-settings';
import type { Settings, SupabaseSettings } from '../../runtime/settings';
import type { Accounts } from '../../supabase/accounts';
import { createAccounts } from '../../supabase/auth-accounts';
import { followLink } from '../../supabase/local/follow-link';

/** The database and Auth, whether a Supabase project's or the local stack's. */
export interface Backend {
  settings: SupabaseSettings;
  accounts: Accounts;
  /** For the owner to read at start. */
  description: string;
  /** Only the local Auth needs its emailed links passed on. */
  followLink?: (query: URLSearchParams) => Promise<string | null>;
  /** Resolves if the database is gone for good. */
  lost?: Promise<void>;
  stop(): Promise<void>;
}

export async function openBackend(
  settings: Settings['backend'],
  log: Logger,
  mail?: MailSettings,
): Promise<Backend> {
  const onFault = (err: Error) => log.error({ err }, 'Auth could not be used');
  if (settings.kind === 'supabase') {
    await refuseTransactionPooler(settings.databaseUrl);
    return {
      settings,
      accounts: createAccounts(settings, onFault),
      description: `Supabase at ${new URL(settings.supabaseUrl).host}`,
      stop: () => Promise.resolve(),
    };
  }

  log.info('Starting the local database and Auth');
  const { startLocalStack } = await import('../../supabase/local/stack');
  const { createLocalAccountAdmin } = await import('../../supabase/local/account-admin');
  const stack = await startLocalStack(settings, log, mail);
  const admin = createLocalAccountAdmin(stack.settings.databaseUrl);
  const engine =
    stack.engine.name === 'postgres'
      ? `Postgres ${stack.engine.major}`
      : 'PGlite, which may not survive a power cut';
  return {
    settings: stack.settings,
    accounts: createAccounts(stack.settings, onFault, admin),
    description: `${resolve(settings.dataDir)} (${engine})`,
    followLink: mail && ((query) => followLink(stack.settings.supabaseUrl, query)),
    lost: stack.databaseEnded,
    stop: () => stack.stop(),
  };
}
