/** Signing in, or up, with the link or the code from an email. */
import { redirect } from '@remix-run/node';
import { z } from 'zod';
import { checkInvitation } from '../../../club/members/join';
import { HOUR_MS } from '../../../engine/units';
import type { ProofResult } from '../../../supabase/accounts';
import type { RouteArgs } from '../../http/access/guards.server';
import { heldInvite } from '../../http/access/invite-cookie.server';
import type { RequestContext } from '../../http/context';
import { parseForm, type PostedForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { addressGroup } from '../../http/limits/address-group';
import { accountProblem, emailField } from '../credentials.server';
import { accessTokenField, failureToTell, sendEmail, sendsEmail } from './email.server';
import { sealedCookie } from '../sealed-cookie.server';
import { readWay, withWay } from '../way';
import { enterOrWelcome } from '../welcome.server';

/** The address outlasts a phone's trip to its mail app, and stays out of the page's own. */
const addressCookie = sealedCookie<string>('shuffleup_emailed', HOUR_MS);

const NO_EMAIL = 'This room sends no email. Sign in with your password.';
const TOO_MANY_CODES = 'Too many wrong codes. Open the link in the email, or use your password.';

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('send'), email: emailField }),
  z.object({
    intent: z.literal('code'),
    email: emailField,
    code: z
      .string('Enter the code from the email.')
      .overwrite((typed) => typed.replaceAll(/[\s-]/g, ''))
      .regex(/^\d{6,10}$/, 'Enter the code from the email: it has 6 to 10 digits.'),
  }),
]);

/** Where this browser has just had a link sent, if it has. */
export function emailedAddress(args: RouteArgs): string | null {
  return new URL(args.request.url).searchParams.has('sent') ? addressCookie.read(args) : null;
}

export async function signInByEmail(args: RouteArgs): Promise<Response | RefusedForm> {
  const { request, context } = args;
  const form = await parseForm(request, schema);
  if (!form.ok) return form.refusal;
  if (!sendsEmail(context)) return form.refuse(NO_EMAIL);
  if (form.value.intent === 'send') return sendLink(args, form);

  const account = await tryCode(context, form.value);
  if (!account.ok && account.refusal === 'too-many-tries') return form.refuse(TOO_MANY_CODES);
  const answer = await enterWith(args, form, account);
  if ('headers' in answer) answer.headers.append('Set-Cookie', addressCookie.write(context, null));
  return answer;
}

export async function signInByLink(args: RouteArgs): Promise<Response | RefusedForm> {
  const { accounts, clientAddress } = args.context;
  const form = await parseForm(args.request, z.object({ accessToken: accessTokenField }));
  if (!form.ok) return form.refusal;
  if (!sendsEmail(args.context) || !form.value.accessToken) {
    return form.refuse(accountProblem({ refusal: 'link-expired' }));
  }
  return enterWith(args, form, await accounts.signInByLink({ ...form.value, clientAddress }));
}

async function sendLink(
  args: RouteArgs,
  form: PostedForm<{ email: string }>,
): Promise<Response | RefusedForm> {
  const { context } = args;
  const { email } = form.value;
  const asked = readWay(args.request.url);
  // The link may be opened on another device, which does not hold the invite.
  const way = { ...asked, token: asked.token ?? (await heldInvite(args)) };
  const createAccount = (await checkInvitation(context.db.sql, way)).ok;
  const path = withWay('/email-link', way);
  const failure = await failureToTell(
    sendEmail(context, 'emailSignInLink', { email, path, createAccount }),
  );
  if (failure) return form.refuse(accountProblem(failure));
  const headers = { 'Set-Cookie': addressCookie.write(context, email) };
  return redirect(withWay('/email-sign-in?sent', asked), { headers });
}

/** Asks Auth about a code, unless codes have been guessed at too often. */
export async function tryCode(
  { accounts, attempts, clientAddress }: RequestContext,
  { email, code }: { email: string; code: string },
): Promise<ProofResult> {
  const counters = [
    ['password-from-address', addressGroup(clientAddress)],
    ['code-for-account', email],
  ] as const;
  for (const [kind, key] of counters) {
    if (!(await attempts.allow(kind, key))) return { ok: false, refusal: 'too-many-tries' };
  }
  const result = await accounts.signInByCode({ email, code, clientAddress });
  if (result.ok || result.refusal !== 'wrong-code') {
    await Promise.all(counters.map(([kind, key]) => attempts.forgive(kind, key)));
  }
  return result;
}

async function enterWith(
  args: RouteArgs,
  form: PostedForm<unknown>,
  account: ProofResult,
): Promise<Response | RefusedForm> {
  if (!account.ok) return form.refuse(accountProblem(account));
  const entered = await enterOrWelcome(args, account, readWay(args.request.url));
  return 'problem' in entered ? form.refuse(entered.problem) : entered.response;
}
