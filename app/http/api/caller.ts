import { findBearer } from '../../../db/tokens/tokens';
import { scopesOf } from '../../../engine/members/roles';
import { mayLook } from '../access/access';
import { bearerSecret } from '../access/bearer';
import type { RequestContext } from '../context';
import { apiError } from './errors';
import type { Access, Caller } from './operation';

/** A header that names no live token is an error, and never a visitor. */
export async function identify(
  context: RequestContext,
  authorization: string | undefined,
): Promise<Caller | 'bad-token' | null> {
  const secret = bearerSecret(authorization);
  if (secret !== undefined) return (await findBearer(context.db.sql, secret)) ?? 'bad-token';
  const member = await context.viewer();
  // Another site can make a browser send its cookie, so a cookie changes nothing here.
  return member && { member, tokenId: null, scopes: ['read'] };
}

export async function requireAccess(
  context: RequestContext,
  caller: Caller | null,
  { access, method }: { access: Access; method: string },
): Promise<void> {
  if (access === 'anybody') return;
  if (access === 'room') {
    if (mayLook(caller?.member ?? null, await context.club())) return;
    throw apiError('members_only', 'This room is for its members only. Send a member’s token.');
  }
  if (!caller || (caller.tokenId === null && (access !== 'read' || method !== 'GET'))) {
    throw apiError('token_required', 'Send a token, as “Authorization: Bearer TOKEN”.');
  }
  if (caller.scopes.includes(access)) return;
  throw apiError(
    'missing_scope',
    scopesOf(caller.member.role).includes(access)
      ? `This needs a token with the “${access}” scope.`
      : `This needs the “${access}” scope, which your role in the club does not allow.`,
  );
}
