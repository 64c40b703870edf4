/** What a Supabase project's Auth does by email. The local stack sends none. */
import { z } from 'zod';
import { finishReset } from '../../db/members/links';
import { ACCESS_CHANGES } from '../../live/subjects';
import type { EmailResult } from '../../supabase/accounts';
import { parseForm, type Refused } from '../forms/parse-form.server';
import { addressGroup } from '../http/address-group';
import type { RequestContext } from '../http/context';
import { accountProblem, emailField, newPasswordField } from './credentials.server';
import type { RouteArgs } from './guards.server';

export function sendsEmail({ settings }: RequestContext): boolean {
  return settings.backend.kind === 'supabase';
}

/** `path` is the page of this room to which the email's link leads. */
export async function sendEmail(
  context: RequestContext,
  kind: 'emailConfirmation' | 'emailResetLink',
  { email, path }: { email: string; path: string },
): Promise<EmailResult> {
  const { accounts, attempts, clientAddress } = context;
  if (!(await attempts.allow('email-from-address', addressGroup(clientAddress)))) {
    return { ok: false, refusal: 'rate-limited' };
  }
  return accounts[kind]({ email, clientAddress, returnTo: (await context.origin()) + path });
}

/** Returns a refusal, or null once the link is on its way to whoever has that address. */
export async function askForResetLink({ request, context }: RouteArgs): Promise<Refused | null> {
  const form = await parseForm(request, z.object({ email: emailField }));
  if (!form.ok) return form.refusal;
  if (!sendsEmail(context))
    return form.refuse('This room sends no email. Ask an admin for a link.');

  const sent = await sendEmail(context, 'emailResetLink', { ...form.value, path: '/new-password' });
  // Auth fails to send only to an address that has an account, which is not for a stranger to learn.
  if (sent.ok || sent.refusal === 'email-not-sent') return null;
  return form.refuse(accountProblem(sent.refusal));
}

const resetSchema = z.object({
  accessToken: z
    .string()
    .regex(/^[\w.-]{1,8192}$/)
    .catch(''),
  password: newPasswordField,
});

/** Takes the new password of whoever followed an emailed link, and signs their devices out. */
export async function resetByEmail({
  request,
  context,
}: RouteArgs): Promise<Refused | { userId: string }> {
  const form = await parseForm(request, resetSchema);
  if (!form.ok) return form.refusal;
  if (!sendsEmail(context) || !form.value.accessToken) {
    return form.refuse(accountProblem('link-expired'));
  }

  const { accounts, db, bus, clientAddress } = context;
  const changed = await accounts.resetPassword({ ...form.value, clientAddress });
  if (!changed.ok) return form.refuse(accountProblem(changed.refusal));
  await finishReset(db, changed.userId);
  bus.publish(ACCESS_CHANGES, { playerId: changed.userId });
  return { userId: changed.userId };
}
