import { redirect } from '@remix-run/node';
import { signOutDevice } from '../../club/auth/sessions';
import { isAwaitingApproval, openSession } from '../../db/members/sessions';
import type { RouteArgs } from '../http/access/guards.server';
import { safeNext, withNext } from '../http/access/next-page';
import { sessionCookie, sessionToken } from '../http/access/session-cookie.server';

export function nextPage(request: Request): string {
  return safeNext(new URL(request.url).searchParams.get('next'));
}

export async function signInAs(args: RouteArgs, userId: string, to: string): Promise<Response> {
  await endCurrentSession(args);
  const token = await openSession(args.context.db.sql, userId);
  return redirect(to, { headers: { 'Set-Cookie': sessionCookie(token, args.context.secure) } });
}

export async function signOut(args: RouteArgs, to = '/'): Promise<Response> {
  await endCurrentSession(args);
  return redirect(to, { headers: { 'Set-Cookie': sessionCookie(null, args.context.secure) } });
}

async function endCurrentSession({ request, context }: RouteArgs): Promise<void> {
  const token = sessionToken(request.headers.get('Cookie'));
  if (token) await signOutDevice(context, token);
}

export async function isWaiting({ request, context }: RouteArgs): Promise<boolean> {
  const token = sessionToken(request.headers.get('Cookie'));
  return token !== undefined && isAwaitingApproval(context.db.sql, token);
}

/** For the sign-in and sign-up pages, which send a signed-in member on. */
export async function requireSignedOut(args: RouteArgs): Promise<void> {
  if (await args.context.viewer()) throw redirect(nextPage(args.request));
  if (await isWaiting(args)) throw redirect(withNext('/waiting', nextPage(args.request)));
}
