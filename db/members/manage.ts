import { recordAdminAct } from '../log/acts';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { giveStartingCredits } from './join';
import { issueLink } from './links';
import { findMember, type Member, type Role } from './member';
import { FORMER_MEMBER, keyedName, keysOf, readName, takenKeys, type NameRefusal } from './names';
import { endAllSessions } from './sessions';

export type MemberChange =
  | { type: 'approve' }
  | { type: 'decline' }
  | { type: 'suspend' }
  | { type: 'reinstate' }
  | { type: 'mute' }
  | { type: 'unmute' }
  | { type: 'set-role'; role: Role };

/** `already-changed`: somebody else got there first, or the button was pressed twice. */
export type ChangeRefusal = 'no-such-member' | 'already-changed' | 'last-admin';

export interface ActOnMember {
  adminId: string;
  memberId: string;
}

const ROLE_WORDS = { member: 'an ordinary member', director: 'a director', admin: 'an admin' };

export function changeMember(
  db: Database,
  act: ActOnMember,
  change: MemberChange,
): Promise<Outcome<ChangeRefusal, { name: string }>> {
  return db.transaction(async (tx) => {
    const member = await lockMember(tx, act.memberId);
    if (!member) return refuse('no-such-member');
    if (!applies(member, change)) return refuse('already-changed');
    const losesRights = change.type === 'suspend' || change.type === 'set-role';
    if (losesRights && (await isLastAdmin(tx, member))) return refuse('last-admin');
    await recordAdminAct(tx, { ...act, text: await apply(tx, member, change) });
    return { ok: true, name: member.name };
  });
}

function applies({ status, role, muted }: Member, change: MemberChange): boolean {
  switch (change.type) {
    case 'approve':
    case 'decline':
      return status === 'pending';
    case 'suspend':
      return status === 'active';
    case 'reinstate':
      return status === 'suspended';
    case 'mute':
    case 'unmute':
      return muted === (change.type === 'unmute');
    case 'set-role':
      return status !== 'pending' && role !== change.role;
  }
}

/** Returns the act as the log tells it. */
async function apply(tx: Sql, { id, name }: Member, change: MemberChange): Promise<string> {
  switch (change.type) {
    case 'approve':
      await tx`update profiles set status = 'active' where id = ${id}`;
      await giveStartingCredits(tx, id);
      return `approved ${name}`;
    case 'decline':
      await retireProfile(tx, id);
      return `declined the sign-up of ${name}`;
    case 'suspend':
      await tx`update profiles set status = 'suspended' where id = ${id}`;
      await endAllSessions(tx, id);
      return `suspended ${name}`;
    case 'reinstate':
      await tx`update profiles set status = 'active' where id = ${id}`;
      return `lifted the suspension of ${name}`;
    case 'mute':
    case 'unmute':
      await tx`update profiles set muted = ${change.type === 'mute'} where id = ${id}`;
      return `${change.type}d ${name}`;
    case 'set-role':
      await tx`update profiles set role = ${change.role} where id = ${id}`;
      return `made ${name} ${ROLE_WORDS[change.role]}`;
  }
}

/** One change of a member at a time, so that two admins cannot both remove each other. */
export async function lockMembers(tx: Sql): Promise<void> {
  await tx`select from private.room for update`;
}

/** Under `lockMembers`. Null for a bot, a stranger or a closed account. */
export async function lockMember(tx: Sql, id: string): Promise<Member | null> {
  await lockMembers(tx);
  const member = await findMember(tx, id);
  return member && !member.bot && member.status !== 'deleted' ? member : null;
}

export async function isLastAdmin(tx: Sql, member: Member): Promise<boolean> {
  if (member.role !== 'admin' || member.status !== 'active') return false;
  const others = await tx`
    select from profiles where role = 'admin' and status = 'active' and id <> ${member.id} limit 1`;
  return others.length === 0;
}

/** Frees the name and ends every way in. The row stays, for other players' results. */
export async function retireProfile(tx: Sql, id: string): Promise<void> {
  await tx`
    update profiles
    set status = 'deleted', role = 'member', display_name = ${FORMER_MEMBER}, name_key = ${id},
      look_key = null
    where id = ${id}`;
  await tx`delete from private.one_time_links where user_id = ${id}`;
  await tx`delete from private.top_up_requests where user_id = ${id}`;
  await endAllSessions(tx, id);
}

/** With an `adminId`, the change is an admin's act and is logged. */
export async function renameMember(
  db: Database,
  memberId: string,
  typed: string,
  adminId?: string,
): Promise<Outcome<NameRefusal | 'no-such-member', { name: string }>> {
  const read = readName(typed);
  if (!read.ok) return read;
  const { name, key, lookKey } = read;
  return db.transaction(async (tx) => {
    const member = await lockMember(tx, memberId);
    if (!member) return refuse('no-such-member');
    const own = keysOf(keyedName(member.name));
    const wanted = keysOf(read).filter((each) => !own.includes(each));
    if ((await takenKeys(tx, wanted)).size > 0) return refuse('name-taken');
    await tx`
      update profiles set display_name = ${name}, name_key = ${key}, look_key = ${lookKey}
      where id = ${memberId}`;
    await tx`
      insert into private.former_names (user_id, name) values (${memberId}, ${member.name})
      on conflict do nothing`;
    if (adminId)
      await recordAdminAct(tx, { adminId, memberId, text: `renamed ${member.name} to ${name}` });
    return { ok: true, name };
  });
}

export function issueResetLink(
  db: Database,
  act: { adminId: string | null; memberId: string },
): Promise<Outcome<'no-such-member', { path: string }>> {
  return db.transaction(async (tx) => {
    const member = await lockMember(tx, act.memberId);
    if (!member) return refuse('no-such-member');
    await recordAdminAct(tx, { ...act, text: `made a password reset link for ${member.name}` });
    return { ok: true, path: await issueLink(tx, { kind: 'reset', userId: member.id }) };
  });
}
