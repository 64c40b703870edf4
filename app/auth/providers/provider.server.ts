/** Signing in, or up, through Google or another provider: to Auth, to the provider, and back. */
import { redirect } from '@remix-run/node';
import { MINUTE_MS } from '../../../engine/units';
import type { Verifier } from '../../../supabase/accounts';
import type { RouteArgs } from '../../http/access/guards.server';
import type { FormProblem } from '../../http/forms/refusal';
import { refusePage } from '../../http/refuse-page';
import { accountProblem } from '../credentials.server';
import { SUSPENDED } from '../enter.server';
import { otherWaysIn } from '../methods.server';
import { providerName } from './provider-names';
import { sealedCookie } from '../sealed-cookie.server';
import { readWay, type Way } from '../way';
import { enterOrWelcome } from '../welcome.server';

interface Trip {
  provider: string;
  verifier: Verifier;
  way: Way;
}

export interface FailedTrip {
  problem: string;
  way: Way;
}

/** Only the browser that set out can come back, so nobody can be led into another's account. */
const tripCookie = sealedCookie<Trip>('shuffleup_provider', 15 * MINUTE_MS);

const TOO_LATE = 'That sign-in took too long, or began in another browser. Try again.';

export async function leaveForProvider(args: RouteArgs, provider: string): Promise<Response> {
  const { context, request } = args;
  if (!(await otherWaysIn(context)).providers.includes(provider)) {
    const advice = 'The room does not offer it just now. Go back, and sign in another way.';
    throw refusePage(404, 'No such way to sign in', advice);
  }
  const returnTo = `${await context.origin()}/provider-return`;
  const { url, verifier } = await context.accounts.startProviderSignIn(provider, returnTo);
  const trip = { provider, verifier, way: readWay(request.url) };
  return redirect(url, { headers: { 'Set-Cookie': tripCookie.write(context, trip) } });
}

/** Throws the redirect for whoever gets in. */
export async function returnFromProvider(args: RouteArgs): Promise<FailedTrip> {
  const { context, request } = args;
  const trip = tripCookie.read(args);
  if (!trip) return { problem: TOO_LATE, way: { next: '/' } };
  const { provider, verifier, way } = trip;
  const query = new URL(request.url).searchParams;
  const code = query.get('code');
  if (!code) {
    const [error, errorCode] = ['error', 'error_code'].map((key) => query.get(key)?.slice(0, 60));
    if (error !== 'access_denied')
      context.log.warn({ provider, error, errorCode }, 'A provider failed');
    return { problem: explain(providerName(provider), errorCode ?? error), way };
  }

  const { accounts, clientAddress } = context;
  const account = await accounts.finishProviderSignIn({ code, verifier, clientAddress });
  if (!account.ok) {
    const problem = account.refusal === 'link-expired' ? TOO_LATE : accountProblem(account);
    return { problem: sentenceOf(problem), way };
  }
  const entered = await enterOrWelcome(args, account, way);
  if ('problem' in entered) return { problem: sentenceOf(entered.problem), way };
  entered.response.headers.append('Set-Cookie', tripCookie.write(context, null));
  throw entered.response;
}

/** Auth's own description is in the address, where anybody could write one, so it is not shown. */
function explain(provider: string, error: string | undefined): string {
  switch (error) {
    case 'access_denied':
      return `The sign-in was cancelled at ${provider}.`;
    case 'user_banned':
      return SUSPENDED;
    case 'signup_disabled':
      return sentenceOf(accountProblem({ refusal: 'sign-ups-closed' }));
    case 'provider_email_needs_verification':
      return `${provider} has not confirmed your address. Open the link in the email that you were sent.`;
    default:
      return `Signing in with ${provider} failed. Try again, then tell one of the club’s admins.`;
  }
}

function sentenceOf(problem: FormProblem): string {
  return typeof problem === 'string' ? problem : Object.values(problem).join(' ');
}
