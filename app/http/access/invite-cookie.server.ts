/** A visitor who has opened the invite link stays invited while they look around. */
import { inspectLink } from '../../../db/members/links';
import { DAY_MS } from '../../../engine/units';
import { readCookie, writeCookie } from './cookie.server';
import type { RouteArgs } from './guards.server';

const NAME = 'shuffleup_invite';
const LASTS_MS = 7 * DAY_MS;

export function inviteInCookie(request: Request): string | undefined {
  return readCookie(request.headers.get('Cookie'), NAME);
}

/** The token of the invite that this browser opened, unless it has been revoked since. */
export async function heldInvite({ request, context }: RouteArgs): Promise<string | undefined> {
  const token = inviteInCookie(request);
  const link = token ? await inspectLink(context.db.sql, token) : null;
  return link?.kind === 'invite' ? token : undefined;
}

/** A null token removes the cookie. */
export function inviteCookie(token: string | null, secure: boolean): string {
  return writeCookie(NAME, token, { secure, lastsMs: LASTS_MS });
}
