/** Signing up and signing in: Supabase Auth first, then the club's profile, then its own session. */
import { redirect } from '@remix-run/node';
import { z } from 'zod';
import { checkSignUp, joinClub, redeemLink, type JoinRefusal } from '../../club/members/join';
import { isAccountOpen } from '../../db/members/accounts';
import { inspectLink } from '../../db/members/links';
import { findMember } from '../../db/members/member';
import { NAME_PROBLEMS } from '../../engine/members/names';
import type { AccountResult } from '../../supabase/accounts';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite } from '../http/access/invite-cookie.server';
import { withNext } from '../http/access/next-page';
import type { RequestContext } from '../http/context';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import type { FormProblem } from '../http/forms/refusal';
import { addressGroup } from '../http/limits/address-group';
import {
  accountProblem,
  emailField,
  newPasswordField,
  passwordField,
  tryPassword,
} from './credentials.server';
import { sendEmail } from './email.server';
import { signInAs } from './sessions.server';
import { joinPath, signInPath, type Occasion, type Way } from './way';

const signUpSchema = z.object({
  name: z.string().default(''),
  email: emailField,
  password: newPasswordField,
});
const signInSchema = signUpSchema.extend({ name: z.string().optional(), password: passwordField });

export const SUSPENDED = 'Your account is suspended. Ask one of the club’s admins about it.';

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
    return form.refuse('Too many accounts were made from here in the last hour. Try again later.');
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

  const entered = await enter(args, account.userId, name, way);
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

  const entered = await enter(args, account.userId, name, way);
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
  userId: string,
  way: Way,
): Promise<Response> {
  const entered = await enter(args, userId, way.name, way);
  if ('response' in entered) return entered.response;
  return redirect(signInPath(entered.problem === SUSPENDED ? 'suspended' : 'reset', way));
}

/** Where Auth confirms addresses by email, the profile is made at the first sign-in. */
async function enter(
  args: RouteArgs,
  userId: string,
  name: string | undefined,
  way: Way,
): Promise<{ response: Response } | { problem: FormProblem }> {
  const { db } = args.context;
  const token = way.token ?? (await heldInvite(args));
  let claimPage: string | undefined;
  if (!(await findMember(db.sql, userId))) {
    const joined = await joinClub(args.context, { userId, name: name ?? '', token });
    if (!joined.ok && joined.refusal !== 'already-a-member') {
      const unasked = name === undefined && joined.refusal === 'name-too-short';
      const problem = unasked
        ? { name: 'One more thing: choose the name that others will see.' }
        : joinProblem(joined.refusal);
      return { problem };
    }
  } else if (token) {
    // Somebody else's link must not land in this wallet unasked.
    if ((await inspectLink(db.sql, token))?.kind === 'claim') claimPage = joinPath(token, way.next);
    else await redeemLink(args.context, { token, userId });
  }

  // The local Auth signs in a user whom it has banned.
  if (!(await isAccountOpen(db.sql, userId))) return { problem: SUSPENDED };
  switch ((await findMember(db.sql, userId))?.status) {
    case 'active':
      return { response: await signInAs(args, userId, claimPage ?? way.next) };
    case 'pending':
      return {
        response: await signInAs(args, userId, claimPage ?? withNext('/waiting', way.next)),
      };
    case 'suspended':
      return { problem: SUSPENDED };
    default:
      return { problem: 'This account has been closed.' };
  }
}

function joinProblem(refusal: JoinRefusal): FormProblem {
  switch (refusal) {
    case 'invite-needed':
      return 'This club is by invitation. Ask a member for the invite link.';
    case 'link-expired':
      return 'This link has been used or has run out. Ask for a new one.';
    default:
      return { name: NAME_PROBLEMS[refusal] };
  }
}
