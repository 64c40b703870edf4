/** A visitor who has opened the invite link stays invited while they look around. */
import { parse, serialize } from 'cookie';
import { inspectLink } from '../../../db/members/links';
import type { RouteArgs } from './guards.server';

const NAME = 'shuffleup_invite';
const WEEK_SECONDS = 7 * 24 * 60 * 60;

export function inviteInCookie(request: Request): string | undefined {
  return parse(request.headers.get('Cookie') ?? '')[NAME] || undefined;
}

/** The token of the invite that this browser opened, unless it has been revoked since. */
export async function heldInvite({ request, context }: RouteArgs): Promise<string | undefined> {
  const token = inviteInCookie(request);
  const link = token ? await inspectLink(context.db.sql, token) : null;
  return link?.kind === 'invite' ? token : undefined;
}

/** A null token removes the cookie. */
export function inviteCookie(token: string | null, secure: boolean): string {
  const maxAge = token ? WEEK_SECONDS : 0;
  return serialize(NAME, token ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge,
  });
}
