/** Ending sessions. The member's open sockets are checked again at once. */
import { signOutShutAccounts } from '../../db/members/accounts';
import { deleteResetLinks } from '../../db/members/links';
import { endAllSessions, endSession } from '../../db/members/sessions';
import { announceAccess } from '../../live/announce';
import { transact, type ClubServices } from '../command';

export async function signOutDevice({ db, bus }: ClubServices, token: string): Promise<void> {
  const userId = await endSession(db.sql, token);
  if (userId) announceAccess(bus, userId);
}

/** Also after a new password. It ends their API tokens and any reset link too. */
export function signOutEverywhere(services: ClubServices, userId: string): Promise<void> {
  return transact(services, async ({ tx, bus }) => {
    await deleteResetLinks(tx, userId);
    await endAllSessions(tx, userId);
    announceAccess(bus, userId);
  });
}

/** Signs out all who are banned or deleted in Supabase, and returns their ids. */
export async function signOutBanned({
  db,
  bus,
}: Pick<ClubServices, 'db' | 'bus'>): Promise<string[]> {
  const userIds = await signOutShutAccounts(db.sql);
  for (const userId of userIds) announceAccess(bus, userId);
  return userIds;
}
