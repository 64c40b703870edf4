/** Signing up and signing in: Supabase Auth first, then the club's profile, then its own session. */
import { redirect } from '@remix-run/node';
import { z } from 'zod';
import { checkSignUp } from '../../club/members/join';
import { findMember } from '../../db/members/member';
import type { AccountResult, ProvenAccount } from '../../supabase/accounts';
import type { RouteArgs } from '../http/access/guards.server';
import type { RequestContext } from '../http/context';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { addressGroup } from '../http/limits/address-group';
import {
  accountProblem,
  emailField,
  newPasswordField,
  passwordField,
  TOO_MANY_SIGN_UPS,
  tryPassword,
} from './credentials.server';
import { sendEmail } from './email/email.server';
import { enter, joinProblem, SUSPENDED } from './enter.server';
import { sendToWelcome } from './welcome.server';
import { signInPath, type Occasion, type Way } from './way';

const signUpSchema = z.object({
  name: z.string().default(''),
  email: emailField,
  password: newPasswordField,
});
const signInSchema = signUpSchema.extend({ name: z.string().optional(), password: passwordField });

/** Auth ignores the password of a second sign-up, since it cannot know who typed it. */
const FIRST_PASSWORD_STAYS =
  'That email address and password do not match. If you signed up more than once, your first ' +
  'password is the one that counts. “Forgot your password?” lets you choose another.';

export async function signUp(args: RouteArgs, way: Way): Promise<Response | RefusedForm> {
  const { context } = args;
  const form = await parseForm(args.request, signUpSchema);
  if (!form.ok) return form.refusal;
  const { name, email, password } = form.value;

  const admission = await checkSignUp(context.db.sql, { name, token: way.token });
  if (!admission.ok) return form.refuse(joinProblem(admission.refusal));
  if (
    !(await context.attempts.allow('sign-up-from-address', addressGroup(context.clientAddress)))
  ) {
    return form.refuse(TOO_MANY_SIGN_UPS);
  }

  const { clientAddress } = context;
  const back = { ...way, name: admission.name };
  const returnTo = (await context.origin()) + signInPath('confirmed', back);
  let account = await context.accounts.signUp({ email, password, clientAddress }, returnTo);
  if (!account.ok && account.refusal === 'confirmation-needed') {
    return redirect(signInPath('sent', back));
  }
  if (!account.ok && account.refusal === 'email-taken') {
    // An earlier try may have made the account and not the profile.
    const own = await checkPassword(context, email, password);
    if (own.ok && !(await findMember(context.db.sql, own.userId))) account = own;
  }
  if (!account.ok) return form.refuse(accountProblem(account));

  const entered = await enter(args, { userId: account.userId }, name, way);
  return 'problem' in entered ? form.refuse(entered.problem) : entered.response;
}

export async function signIn(
  args: RouteArgs,
  way: Way & { occasion?: Occasion },
): Promise<Response | RefusedForm> {
  const form = await parseForm(args.request, signInSchema);
  if (!form.ok) return form.refusal;
  const { name = way.name, email, password } = form.value;

  const account = await checkPassword(args.context, email, password);
  if (!account.ok && account.refusal === 'confirmation-needed') {
    // The first email may be lost, or too old. If this one is refused, that one is still fresh.
    const path = signInPath('confirmed', way);
    await sendEmail(args.context, 'emailConfirmation', { email, path });
  }
  const hasJustSignedUp = way.occasion === 'sent' || way.occasion === 'confirmed';
  if (!account.ok && account.refusal === 'wrong-password' && hasJustSignedUp) {
    return form.refuse(FIRST_PASSWORD_STAYS);
  }
  if (!account.ok) return form.refuse(accountProblem(account));

  const entered = await enter(args, { userId: account.userId }, name, way);
  return 'problem' in entered ? form.refuse(entered.problem) : entered.response;
}

export function checkPassword(
  context: RequestContext,
  email: string,
  password: string,
): Promise<AccountResult> {
  const { accounts, clientAddress } = context;
  return tryPassword(context, email, () => accounts.signIn({ email, password, clientAddress }));
}

/** If they cannot go straight in, the sign-in page says why, or asks for a name that is missing. */
export async function enterAfterReset(
  args: RouteArgs,
  account: ProvenAccount,
  way: Way,
): Promise<Response> {
  // Somebody whose invitation from the dashboard had run out. A password alone would not show it.
  if (account.invited && !(await findMember(args.context.db.sql, account.userId))) {
    return sendToWelcome(args, { ...account, mayHavePassword: undefined }, way);
  }
  const entered = await enter(args, account, way.name, way);
  if ('response' in entered) return entered.response;
  return redirect(signInPath(entered.problem === SUSPENDED ? 'suspended' : 'reset', way));
}
