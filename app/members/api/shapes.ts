/** The room keeps no email addresses, so no shape could hold one. */
import { z } from 'zod';
import { readBalance } from '../../../db/credits/wallet';
import type { ListedMember } from '../../../db/members/directory';
import { readLastSeen } from '../../../db/members/last-seen';
import { findMember, type Member } from '../../../db/members/member';
import type { Sql } from '../../../db/pool';
import { ROLES } from '../../../engine/members/roles';
import { noSuch } from '../../http/api/errors';
import { cents, id, iso, time } from '../../http/api/values';

/** What only the member and the admins may know. */
export const memberShape = z
  .object({
    id,
    name: z.string(),
    role: z.enum(ROLES),
    status: z.enum(['pending', 'active', 'suspended', 'deleted', 'guest']),
    muted: z.boolean(),
    joined_at: time,
    last_seen_at: time
      .nullable()
      .describe('When they last had a page open, to a quarter of an hour.'),
    balance_cents: cents,
  })
  .meta({ id: 'Member' });

export function memberJson(member: ListedMember): z.input<typeof memberShape> {
  const { id, name, role, status, muted, joinedAt, balanceCents } = member;
  return {
    id,
    name,
    role,
    status,
    muted,
    joined_at: iso(joinedAt),
    last_seen_at: iso(member.seenAt),
    balance_cents: balanceCents,
  };
}

export async function requireMemberRow(sql: Sql, memberId: string): Promise<Member> {
  const member = await findMember(sql, memberId);
  if (!member || member.bot) throw noSuch('member');
  return member;
}

export async function readMemberJson(
  sql: Sql,
  memberId: string,
): Promise<z.input<typeof memberShape>> {
  const member = await requireMemberRow(sql, memberId);
  return memberJson({
    ...member,
    balanceCents: await readBalance(sql, memberId),
    seenAt: await readLastSeen(sql, memberId),
  });
}
