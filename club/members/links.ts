import { insertAct } from '../../db/log/acts';
import { issueLink, setInviteToken } from '../../db/members/links';
import { listAdminIds, lockMember } from '../../db/members/profiles';
import type { Database, Sql } from '../../db/pool';
import { newToken } from '../../db/secrets';
import { refuse, type Outcome } from '../../engine/outcome';
import type { ClubServices } from '../command';
import type { Act } from '../log/sentences';
import { asAdmin } from '../staff';
import type { ActOnMember } from './manage';

/** The path of a link that makes the first admin, or null if the room has one. */
export async function firstAdminLink(sql: Sql): Promise<string | null> {
  return (await listAdminIds(sql)).length > 0 ? null : issueLink(sql, { kind: 'admin' });
}

/** For an owner who is locked out, and has the server's command line. */
export function issueRecoveryLink(db: Database): Promise<string> {
  return db.transaction(async (tx) => {
    await insertAct(tx, { adminId: null, facts: { type: 'admin-link' } satisfies Act });
    return issueLink(tx, { kind: 'admin' });
  });
}

/** Either way, the link that was shared before stops working. */
export function changeInviteLink(
  services: ClubServices,
  adminId: string,
  change: 'make' | 'revoke',
): Promise<void> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    await setInviteToken(tx, change === 'make' ? newToken() : null);
    await log({ type: 'invite-link', made: change === 'make' });
  });
}

export function issueResetLink(
  services: ClubServices,
  { adminId, memberId }: ActOnMember,
): Promise<Outcome<'no-such-member', { path: string }>> {
  return asAdmin(services, adminId, async ({ tx, log }) => {
    if (!(await lockMember(tx, memberId))) return refuse('no-such-member');
    await log({ type: 'reset-link' }, { memberId });
    return { ok: true, path: await issueLink(tx, { kind: 'reset', userId: memberId }) };
  });
}
