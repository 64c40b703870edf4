/** What a member can do to their own account. Each returns a problem, or null once it is done. */
import { closeAccount } from '../../db/members/close-account';
import { renameMember } from '../../db/members/manage';
import { NAME_PROBLEMS } from '../../db/members/names';
import { endAllSessions } from '../../db/members/sessions';
import { listCurrentSeats } from '../../db/tournaments/seats';
import { announceTournament } from '../../live/announce';
import { ACCESS_CHANGES } from '../../live/subjects';
import type { Credentials } from '../../supabase/accounts';
import type { RequestContext } from '../http/context';
import type { FormProblem } from '../http/forms/refusal';
import { accountProblem } from './credentials.server';
import { checkPassword } from './sign-in.server';

const CLOSE_PROBLEMS = {
  'no-such-member': 'This account has been deleted already.',
  'last-admin': 'You are the club’s only admin. Make somebody else an admin first.',
  'still-playing': 'You are still in a tournament. You can delete your account once you are out.',
};

export async function rename(
  { db, bus }: RequestContext,
  userId: string,
  name: string,
): Promise<FormProblem | null> {
  // The tables would go on showing the old name, which somebody else could then take.
  if ((await listCurrentSeats(db.sql, userId)).length > 0) {
    return { name: 'You can change your name once you are out of your tournament.' };
  }
  const renamed = await renameMember(db, userId, name);
  if (!renamed.ok) {
    const { refusal } = renamed;
    return refusal === 'no-such-member'
      ? CLOSE_PROBLEMS[refusal]
      : { name: NAME_PROBLEMS[refusal] };
  }
  bus.publish(ACCESS_CHANGES, { playerId: userId });
  return null;
}

export async function changePassword(
  context: RequestContext,
  userId: string,
  { email, password, newPassword }: Credentials & { newPassword: string },
): Promise<FormProblem | null> {
  const problem = await proveOwner(context, userId, { email, password });
  if (problem) return problem;
  const { accounts, clientAddress } = context;
  const changed = await accounts.changePassword({ email, password, clientAddress }, newPassword);
  if (!changed.ok) return accountProblem(changed, 'newPassword');
  await signOutEverywhere(context, userId);
  return null;
}

export async function signOutEverywhere(
  { db, bus }: RequestContext,
  userId: string,
): Promise<void> {
  await endAllSessions(db.sql, userId);
  bus.publish(ACCESS_CHANGES, { playerId: userId });
}

export async function deleteAccount(
  context: RequestContext,
  userId: string,
  credentials: Credentials,
): Promise<FormProblem | null> {
  const problem = await proveOwner(context, userId, credentials);
  if (problem) return problem;
  const { db, bus, accounts, log } = context;
  const closed = await closeAccount(db, userId);
  if (!closed.ok) return CLOSE_PROBLEMS[closed.refusal];

  bus.publish(ACCESS_CHANGES, { playerId: userId });
  for (const id of closed.tournamentIds) announceTournament(bus, id);
  const deleted = await accounts.deleteAccount(userId);
  if (!deleted.ok) {
    log.error(
      { userId, refusal: deleted.refusal },
      'A closed account is still in Auth: delete that user',
    );
  }
  return null;
}

/** The room keeps no email addresses, so it asks for one, and checks whose account that opens. */
async function proveOwner(
  context: RequestContext,
  userId: string,
  { email, password }: Credentials,
): Promise<FormProblem | null> {
  const account = await checkPassword(context, email, password);
  if (!account.ok) return accountProblem(account);
  return account.userId === userId ? null : accountProblem({ refusal: 'wrong-password' });
}
