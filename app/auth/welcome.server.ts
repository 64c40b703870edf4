/** Somebody who came by an email or a provider has an account, and has yet to join the club. */
import { randomBytes } from 'node:crypto';
import { redirect } from '@remix-run/node';
import { z } from 'zod';
import { checkInvitation, checkSignUp, type Invitation } from '../../club/members/join';
import { findMember } from '../../db/members/member';
import { MINUTE_MS } from '../../engine/units';
import type { ProvenAccount } from '../../supabase/accounts';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite } from '../http/access/invite-cookie.server';
import { orEmpty } from '../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import type { FormProblem } from '../http/forms/refusal';
import { addressGroup } from '../http/limits/address-group';
import { accountProblem, newPasswordField, TOO_MANY_SIGN_UPS } from './credentials.server';
import { enter, joinProblem } from './enter.server';
import { sealedCookie } from './sealed-cookie.server';
import { readWay, withWay, type Way } from './way';

const newcomerCookie = sealedCookie<ProvenAccount>('shuffleup_newcomer', 30 * MINUTE_MS);

const welcomeSchema = z.object({
  name: z.string().default(''),
  password: orEmpty(newPasswordField),
});

export type WelcomePage =
  | { refusal: 'too-late' | 'invite-needed' | 'link-expired' }
  | {
      email?: string;
      name?: string;
      /** From a claim link, which leaves no choice. */
      givenName: string | null;
      offerPassword: boolean;
      needsApproval: boolean;
    };

/** Signs a member in, and sends a newcomer on to choose a name. */
export async function enterOrWelcome(
  args: RouteArgs,
  account: ProvenAccount,
  way: Way,
): Promise<{ response: Response } | { problem: FormProblem }> {
  return (await findMember(args.context.db.sql, account.userId))
    ? enter(args, account, undefined, way)
    : { response: sendToWelcome(args, account, way) };
}

export function sendToWelcome({ context }: RouteArgs, account: ProvenAccount, way: Way): Response {
  const headers = { 'Set-Cookie': newcomerCookie.write(context, account) };
  return redirect(withWay('/welcome', way), { headers });
}

/** The cookie lets its holder join once. It never signs a member in. */
async function readNewcomer(args: RouteArgs): Promise<(ProvenAccount & Invitation) | null> {
  const account = newcomerCookie.read(args);
  if (!account || (await findMember(args.context.db.sql, account.userId))) return null;
  return { ...account, token: readWay(args.request.url).token ?? (await heldInvite(args)) };
}

export async function loadWelcome(args: RouteArgs): Promise<WelcomePage> {
  const newcomer = await readNewcomer(args);
  if (!newcomer) return { refusal: 'too-late' };
  const entrance = await checkInvitation(args.context.db.sql, newcomer);
  if (!entrance.ok) return { refusal: entrance.refusal };
  return {
    email: newcomer.email,
    name: readWay(args.request.url).name ?? newcomer.name,
    givenName: entrance.link?.kind === 'claim' ? entrance.link.name : null,
    offerPassword: newcomer.mayHavePassword === true,
    needsApproval: entrance.status === 'pending',
  };
}

export async function joinAsNewcomer(args: RouteArgs): Promise<Response | RefusedForm> {
  const { db, accounts, attempts, clientAddress } = args.context;
  const form = await parseForm(args.request, welcomeSchema);
  if (!form.ok) return form.refusal;
  const newcomer = await readNewcomer(args);
  if (!newcomer) return form.refuse('This page has run out. Sign in again to carry on.');

  const { name, password } = form.value;
  const admission = await checkSignUp(db.sql, { ...newcomer, name });
  if (!admission.ok) return form.refuse(joinProblem(admission.refusal));
  if (!(await attempts.allow('sign-up-from-address', addressGroup(clientAddress)))) {
    return form.refuse(TOO_MANY_SIGN_UPS);
  }
  // A stranger may have signed this address up first, and Auth would keep their password.
  if (newcomer.mayHavePassword) {
    const replaced = await accounts.setPassword(newcomer.userId, password ?? unknownPassword());
    if (!replaced.ok) return form.refuse(accountProblem(replaced));
  }

  const entered = await enter(args, newcomer, name, readWay(args.request.url));
  if ('problem' in entered) return form.refuse(entered.problem);
  entered.response.headers.append('Set-Cookie', newcomerCookie.write(args.context, null));
  return entered.response;
}

/** As long as a password can be, and with every kind of character that a project may require. */
function unknownPassword(): string {
  return `aA1!${randomBytes(51).toString('base64url')}`;
}
