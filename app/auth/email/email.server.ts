/** What Auth does by email. The local stack sends some only if the room has a mail server. */
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { signOutEverywhere } from '../../../club/auth/sessions';
import type { AccountFailure, EmailResult, ProvenAccount } from '../../../supabase/accounts';
import type { RouteArgs } from '../../http/access/guards.server';
import type { RequestContext } from '../../http/context';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { addressGroup } from '../../http/limits/address-group';
import { accountProblem, emailField, newPasswordField } from '../credentials.server';
import { readWay, withWay } from '../way';

/** Asking for a link takes this long for every address, however long the mail server takes. */
const ANSWER_MS = 1000;

export function sendsEmail({ settings }: RequestContext): boolean {
  return settings.backend.kind === 'supabase' || settings.mail !== undefined;
}

/** `path` is the page of this room to which the email's link leads. */
export async function sendEmail(
  context: RequestContext,
  kind: 'emailConfirmation' | 'emailResetLink' | 'emailSignInLink',
  { email, path, createAccount = false }: { email: string; path: string; createAccount?: boolean },
): Promise<EmailResult> {
  const { accounts, attempts, clientAddress } = context;
  if (!(await attempts.allow('email-from-address', addressGroup(clientAddress)))) {
    return { ok: false, refusal: 'too-many-tries' };
  }
  const returnTo = (await context.origin()) + path;
  return accounts[kind]({ email, clientAddress, returnTo, createAccount });
}

/** The failure that a visitor may hear of, if any. Neither it nor its timing tells who has an account. */
export async function failureToTell(sending: Promise<EmailResult>): Promise<AccountFailure | null> {
  const pause = delay(ANSWER_MS, null);
  const sent = await Promise.race([sending, pause]);
  await pause;
  // Auth fails to send only to an address that has an account, which is not for a stranger to learn.
  return !sent || sent.ok || sent.refusal === 'email-not-sent' ? null : sent;
}

/** Returns a refusal, or null once the link is on its way to whoever has that address. */
export async function askForResetLink({
  request,
  context,
}: RouteArgs): Promise<RefusedForm | null> {
  const form = await parseForm(request, z.object({ email: emailField }));
  if (!form.ok) return form.refusal;
  if (!sendsEmail(context))
    return form.refuse('This room sends no email. Ask an admin for a link.');

  const path = withWay('/new-password', readWay(request.url));
  const failure = await failureToTell(
    sendEmail(context, 'emailResetLink', { ...form.value, path }),
  );
  return failure && form.refuse(accountProblem(failure));
}

/** Empty unless it could be a token. */
export const accessTokenField = z
  .string()
  .regex(/^[\w.-]{1,8192}$/)
  .catch('');

const resetSchema = z.object({ accessToken: accessTokenField, password: newPasswordField });

/** Takes the new password of whoever followed an emailed link, and signs their devices out. */
export async function resetByEmail({
  request,
  context,
}: RouteArgs): Promise<RefusedForm | ProvenAccount> {
  const form = await parseForm(request, resetSchema);
  if (!form.ok) return form.refusal;
  if (!sendsEmail(context) || !form.value.accessToken) {
    return form.refuse(accountProblem({ refusal: 'link-expired' }));
  }

  const { accounts, clientAddress } = context;
  const changed = await accounts.resetPassword({ ...form.value, clientAddress });
  if (!changed.ok) return form.refuse(accountProblem(changed));
  await signOutEverywhere(context, changed.userId);
  return changed;
}
