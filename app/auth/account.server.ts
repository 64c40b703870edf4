/** What a member can do to their own account. Null in place of a problem means that it is done. */
import { signOutEverywhere } from '../../club/auth/sessions';
import { closeAccount, renameMember } from '../../club/members/manage';
import type { Viewer } from '../../db/members/sessions';
import { listCurrentSeats } from '../../db/tournaments/seats';
import { NAME_PROBLEMS } from '../../engine/members/names';
import type { Credentials } from '../../supabase/accounts';
import type { RequestContext } from '../http/context';
import type { FormProblem } from '../http/forms/refusal';
import { addressGroup } from '../http/limits/address-group';
import { accountProblem, UNUSABLE_EMAIL } from './credentials.server';
import { checkPassword } from './sign-in.server';

const CLOSE_PROBLEMS = {
  'no-such-member': 'This account has been deleted already.',
  'last-admin': 'You are the club’s only admin. Make somebody else an admin first.',
  'still-playing': 'You are still in a tournament. You can delete your account once you are out.',
};

export async function rename(
  context: RequestContext,
  { id: userId, name: oldName }: Viewer,
  name: string,
): Promise<FormProblem | null> {
  // The tables would go on showing the old name, which somebody else could then take.
  if ((await listCurrentSeats(context.db.sql, userId)).length > 0) {
    return { name: 'You can change your name once you are out of your tournament.' };
  }
  const renamed = await renameMember(context, userId, name);
  if (renamed.ok) return renamed.name === oldName ? { name: 'That is your name already.' } : null;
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
  if (newPassword === password) return { newPassword: 'That is your password already.' };
  const { accounts, clientAddress } = context;
  const changed = await accounts.changePassword({ email, password, clientAddress }, newPassword);
  if (!changed.ok) return accountProblem(changed, 'newPassword');
  await signOutEverywhere(context, userId);
  return null;
}

export async function changeEmail(
  context: RequestContext,
  userId: string,
  { email, password, newEmail }: Credentials & { newEmail: string },
): Promise<{ problem: FormProblem } | { saved: 'email' | 'email-sent' }> {
  const problem = await proveOwner(context, userId, { email, password });
  if (problem) return { problem };
  if (newEmail === email) return { problem: { newEmail: 'That is your address already.' } };
  const { accounts, attempts, clientAddress } = context;
  if (!(await attempts.allow('email-from-address', addressGroup(clientAddress)))) {
    return { problem: accountProblem({ refusal: 'too-many-tries' }) };
  }

  const returnTo = `${await context.origin()}/account`;
  const changed = await accounts.changeEmail(
    { email, password, clientAddress },
    newEmail,
    returnTo,
  );
  if (changed.ok) return { saved: 'email' };
  switch (changed.refusal) {
    case 'confirmation-needed':
      return { saved: 'email-sent' };
    case 'email-taken':
      return { problem: { newEmail: 'Another account has that address.' } };
    case 'invalid-email':
      return { problem: { newEmail: UNUSABLE_EMAIL } };
    default:
      return { problem: accountProblem(changed) };
  }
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

/** The address comes from the form, so this checks whose account it opens. */
async function proveOwner(
  context: RequestContext,
  userId: string,
  { email, password }: Credentials,
): Promise<FormProblem | null> {
  const account = await checkPassword(context, email, password);
  if (!account.ok) return accountProblem(account);
  return account.userId === userId ? null : accountProblem({ refusal: 'wrong-password' });
}
