import type { Role } from '../../engine/members/roles';
import type { Sql } from '../pool';
import { isId } from '../text';

/** A `guest` has results, and no account or wallet. */
export type MemberStatus = 'pending' | 'active' | 'suspended' | 'deleted' | 'guest';

export interface Member {
  id: string;
  name: string;
  role: Role;
  status: MemberStatus;
  bot: boolean;
  muted: boolean;
  /** Milliseconds since 1970. */
  joinedAt: number;
}

/** `status` and `muted` are for the member and the staff: keep them off public pages. */
export async function findMember(sql: Sql, id: string): Promise<Member | null> {
  if (!isId(id)) return null;
  const [row] = await sql<(Omit<Member, 'joinedAt'> & { joinedAt: Date })[]>`
    select id, display_name as name, role, status, is_bot as bot, muted, created_at as joined_at
    from profiles where id = ${id}`;
  return row ? { ...row, joinedAt: row.joinedAt.getTime() } : null;
}
