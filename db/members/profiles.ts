import { FORMER_MEMBER, RESERVED_KEYS, type Name } from '../../engine/members/names';
import { lockRoom } from '../fingerprint';
import type { Sql } from '../pool';
import { deleteResetLinks } from './links';
import { findMember, type Member, type MemberStatus } from './member';
import { endAllSessions } from './sessions';

/** Makes the wallet too. False if the name has just been taken. */
export async function insertProfile(
  tx: Sql,
  id: string,
  { name, key, lookKey }: Name,
  status: MemberStatus,
): Promise<boolean> {
  const made = await tx`
    insert into profiles (id, display_name, name_key, look_key, status, had_account)
    values (${id}, ${name}, ${key}, ${lookKey}, ${status}, private.has_account(${id}))
    on conflict do nothing`;
  if (made.count > 0) await tx`insert into wallets (user_id) values (${id})`;
  return made.count > 0;
}

export async function updateProfile(
  tx: Sql,
  id: string,
  changes: Partial<Pick<Member, 'role' | 'status' | 'muted'>>,
): Promise<void> {
  await tx`update profiles set ${tx(changes)} where id = ${id}`;
}

export async function setName(tx: Sql, id: string, { name, key, lookKey }: Name): Promise<void> {
  await tx`
    update profiles set display_name = ${name}, name_key = ${key}, look_key = ${lookKey}
    where id = ${id}`;
}

/** Which of these keys belong to a member, a bot, somebody imported, or the room itself. */
export async function takenKeys(sql: Sql, keys: string[]): Promise<Set<string>> {
  const rows = await sql<{ nameKey: string }[]>`
    select name_key from profiles where name_key = any(${keys})
    union all
    select look_key from profiles where look_key = any(${keys})
    union all
    select name_key from private.imported_members where name_key = any(${keys})
    union all
    select look_key from private.imported_members where look_key = any(${keys})`;
  const reserved = RESERVED_KEYS.filter((key) => keys.includes(key));
  return new Set([...reserved, ...rows.map((row) => row.nameKey)]);
}

export async function listAdminIds(sql: Sql): Promise<string[]> {
  const admins = await sql<{ id: string }[]>`
    select id from profiles where role = 'admin' and status = 'active'`;
  return admins.map(({ id }) => id);
}

/**
 * One change of any member at a time, so that two admins cannot both remove each other. Null for a
 * bot, a guest, a stranger or a closed account.
 */
export async function lockMember(tx: Sql, id: string): Promise<Member | null> {
  await lockRoom(tx);
  const member = await findMember(tx, id);
  return member && !member.bot && !['deleted', 'guest'].includes(member.status) ? member : null;
}

/** Frees the name and ends every way in. The row stays, for other players' results. */
export async function retireProfile(tx: Sql, id: string): Promise<void> {
  await tx`
    update profiles
    set status = 'deleted', role = 'member', display_name = ${FORMER_MEMBER}, name_key = ${id},
      look_key = null
    where id = ${id}`;
  await deleteResetLinks(tx, id);
  await tx`delete from private.top_up_requests where user_id = ${id}`;
  await endAllSessions(tx, id);
}
