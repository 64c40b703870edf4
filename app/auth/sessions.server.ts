import { redirect } from '@remix-run/node';
import { signOutDevice } from '../../club/auth/sessions';
import { findApplicant, openSession, type Viewer } from '../../db/members/sessions';
import type { RouteArgs } from '../http/access/guards.server';
import { heldInvite, inviteCookie, inviteInCookie } from '../http/access/invite-cookie.server';
import { safeNext, withNext } from '../http/access/next-page';
import { sessionCookie, sessionToken } from '../http/access/session-cookie.server';
import { deviceCookie } from '../integrity/traces.server';
import { joinPath } from './way';

export function nextPage(request: Request): string {
  return safeNext(new URL(request.url).searchParams.get('next'));
}

export async function signInAs(args: RouteArgs, userId: string, to: string): Promise<Response> {
  await endCurrentSession(args);
  const token = await openSession(args.context.db.sql, userId);
  const { secure } = args.context;
  const headers = new Headers({ 'Set-Cookie': sessionCookie(token, secure) });
  // The next person at this device has not been invited.
  if (inviteInCookie(args.request)) headers.append('Set-Cookie', inviteCookie(null, secure));
  headers.append('Set-Cookie', deviceCookie(args.request.headers.get('Cookie'), secure));
  return redirect(to, { headers });
}

export async function signOut(args: RouteArgs, to = '/'): Promise<Response> {
  await endCurrentSession(args);
  return redirect(to, { headers: { 'Set-Cookie': sessionCookie(null, args.context.secure) } });
}

async function endCurrentSession({ request, context }: RouteArgs): Promise<void> {
  const token = sessionToken(request.headers.get('Cookie'));
  if (token) await signOutDevice(context, token);
}

/** Whoever is signed in here and awaits approval. */
export async function applicantOf({
  request,
  context,
}: RouteArgs): Promise<Pick<Viewer, 'id' | 'name'> | null> {
  const token = sessionToken(request.headers.get('Cookie'));
  return token === undefined ? null : findApplicant(context.db.sql, token);
}

/** Sends somebody who has wandered off from their invite back to it. */
export async function returnToInvite(args: RouteArgs): Promise<void> {
  const token = await heldInvite(args);
  if (token) throw redirect(joinPath(token, nextPage(args.request)));
}

/** For the sign-in and sign-up pages, which send a signed-in member on. */
export async function requireSignedOut(args: RouteArgs): Promise<void> {
  if (await args.context.viewer()) throw redirect(nextPage(args.request));
  if (await applicantOf(args)) throw redirect(withNext('/waiting', nextPage(args.request)));
}
