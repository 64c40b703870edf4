import { canReadAccounts, countUnreadableAccounts } from '../../db/members/accounts';
import type { Sql } from '../../db/pool';
import { ok, problem, warning, type Finding } from './finding';

const REPAIR = 'supabase/migrations/20261226000100_account_metadata.sql';

/** For a database that has every migration. */
export async function checkAccounts(sql: Sql): Promise<Finding> {
  if (!(await canReadAccounts(sql))) {
    return warning(
      'accounts',
      'The room cannot read auth.users, so a user who is banned or deleted stays signed in.',
      "Put the project's postgres role in DATABASE_URL, or give this one select and bypassrls.",
    );
  }
  const unreadable = await countUnreadableAccounts(sql);
  return unreadable === 0
    ? ok('accounts', 'The room sees bans and deletions, and Auth can read every account.')
    : problem(
        'accounts',
        `Accounts that cannot sign in, because their metadata is a JSON string: ${unreadable}.`,
        `Run the "do" block of ${REPAIR} as a role that may update Auth's tables.`,
      );
}
