/** What a member can do to their own account. Each returns a problem, or null once it is done. */
import { signOutEverywhere } from '../../club/auth/sessions';
import { closeAccount, renameMember } from '../../club/members/manage';
import { listCurrentSeats } from '../../db/tournaments/seats';
import { NAME_PROBLEMS } from '../../engine/members/names';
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
  context: RequestContext,
  userId: string,
  name: string,
): Promise<FormProblem | null> {
  // The tables would go on showing the old name, which somebody else could then take.
  if ((await listCurrentSeats(context.db.sql, userId)).length > 0) {
    return { name: 'You can change your name once you are out of your tournament.' };
  }
  const renamed = await renameMember(context, userId, name);
  if (renamed.ok) return null;
  const { refusal } = renamed;
  return refusal === 'no-such-member' ? CLOSE_PROBLEMS[refusal] : { name: NAME_PROBLEMS[refusal] };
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

export async function deleteAccount(
  context: RequestContext,
  userId: string,
  credentials: Credentials,
): Promise<FormProblem | null> {
  const problem = await proveOwner(context, userId, credentials);
  if (problem) return problem;
  const closed = await closeAccount(context, userId);
  return closed.ok ? null : CLOSE_PROBLEMS[closed.refusal];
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
