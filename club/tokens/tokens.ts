import { lockMember } from '../../db/members/profiles';
import { newToken } from '../../db/secrets';
import { deleteToken, insertToken, listTokens } from '../../db/tokens/tokens';
import { SCOPES, scopesOf, type Scope } from '../../engine/members/roles';
import { refuse, type Outcome } from '../../engine/outcome';
import { announceAccess } from '../../live/announce';
import { transact, type ClubServices, type Work } from '../command';
import { asAdmin, type StaffWork } from '../staff';

export const MAX_TOKENS = 20;
/** Lets a person, or a scanner of repositories, tell what a stray one is. */
const PREFIX = 'shuffleup_';

export type IssueRefusal = 'no-such-member' | 'beyond-role' | 'too-many-tokens';

/** Returns the secret, which is stored only as a hash. Every token can read. */
export function issueToken(
  services: ClubServices,
  { memberId, name, scopes }: { memberId: string; name: string; scopes: readonly Scope[] },
): Promise<Outcome<IssueRefusal, { secret: string }>> {
  return transact(services, async ({ tx }) => {
    const member = await lockMember(tx, memberId);
    if (member?.status !== 'active') return refuse('no-such-member');
    if (scopes.some((scope) => !scopesOf(member.role).includes(scope)))
      return refuse('beyond-role');
    const held = await listTokens(tx, { memberId, limit: MAX_TOKENS });
    if (held.rows.length >= MAX_TOKENS) return refuse('too-many-tokens');
    const secret = PREFIX + newToken();
    const given = SCOPES.filter((scope) => scope === 'read' || scopes.includes(scope));
    await insertToken(tx, { memberId, name, scopes: given, secret });
    return { ok: true, secret };
  });
}

/** A member revokes their own. An admin revokes anybody's, which is logged. */
export function revokeToken(
  services: ClubServices,
  tokenId: string,
  by: { memberId: string } | { adminId: string },
): Promise<Outcome<'no-such-token'>> {
  async function revoke(
    work: Work | StaffWork,
    ownerId: string | null,
  ): Promise<Outcome<'no-such-token'>> {
    const token = await deleteToken(work.tx, tokenId, ownerId);
    if (!token) return refuse('no-such-token');
    const { name, memberId } = token;
    if ('log' in work) await work.log({ type: 'revoke-token', name }, { memberId });
    announceAccess(work.bus, memberId);
    return { ok: true };
  }
  return 'adminId' in by
    ? asAdmin(services, by.adminId, (work) => revoke(work, null))
    : transact(services, (work) => revoke(work, by.memberId));
}
