import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { forgetChat } from '../../db/chat/lines';
import { lockWallet } from '../../db/credits/ledger';
import { lockEventsOf } from '../../db/entries/entries';
import { forgetConduct } from '../../db/integrity/forget';
import { logName } from '../../db/log/acts';
import { forgetNames } from '../../db/members/forget';
import { forgetLastSeen } from '../../db/members/last-seen';
import type { Member } from '../../db/members/member';
import {
  listAdminIds,
  lockMember,
  retireProfile,
  setName,
  takenKeys,
  updateProfile,
} from '../../db/members/profiles';
import { endAllSessions } from '../../db/members/sessions';
import { forgetRecipient } from '../../db/messages/forget';
import { forgetNotes } from '../../db/notes/notes';
import { deleteAvatar } from '../../db/pictures/avatars';
import type { Sql } from '../../db/pool';
import { forgetFigures } from '../../db/stats/store';
import {
  FORMER_MEMBER,
  keyedName,
  keysOf,
  readName,
  type NameRefusal,
} from '../../engine/members/names';
import type { Role } from '../../engine/members/roles';
import { refuse, type Outcome } from '../../engine/outcome';
import { announceAccess } from '../../live/announce';
import { CHAT_ERASURES, NAME_CHANGES } from '../../live/subjects';
import type { Accounts } from '../../supabase/accounts';
import { transact, type ClubServices, type Work } from '../command';
import { emptyIfClosed } from '../credits/closed-wallets';
import { unregister } from '../entries/register';
import { endPractice } from '../practice/start';
import { asAdmin } from '../staff';
import { giveStartingCredits } from './join';

export type MemberChange =
  | { type: 'approve' | 'decline' | 'suspend' | 'reinstate' | 'mute' | 'unmute' }
  | { type: 'set-role'; role: Role };

/** `already-changed`: somebody else got there first, or the button was pressed twice. */
export type ChangeRefusal = 'no-such-member' | 'already-changed' | 'last-admin';

export interface ActOnMember {
  adminId: string;
  memberId: string;
}

/** For the commands that end an account, which then delete its user from Supabase Auth. */
export interface AccountServices extends ClubServices {
  accounts: Pick<Accounts, 'deleteAccount'>;
  log: Logger;
}

export async function changeMember(
  services: AccountServices,
  { adminId, memberId }: ActOnMember,
  change: MemberChange,
): Promise<Outcome<ChangeRefusal>> {
  const changed = await asAdmin<Outcome<ChangeRefusal>>(services, adminId, async (work) => {
    const member = await lockMember(work.tx, memberId);
    if (!member) return refuse('no-such-member');
    if (!applies(member, change)) return refuse('already-changed');
    const losesRights = change.type === 'suspend' || change.type === 'set-role';
    if (losesRights && (await isLastAdmin(work.tx, memberId))) return refuse('last-admin');
    await apply(work, memberId, change);
    await work.log(change, { memberId });
    announceAccess(work.bus, memberId);
    return { ok: true };
  });
  if (changed.ok && change.type === 'decline') await deleteUser(services, memberId);
  return changed;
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

async function apply(work: Work, id: string, change: MemberChange): Promise<void> {
  const { tx } = work;
  switch (change.type) {
    case 'approve':
      await updateProfile(tx, id, { status: 'active' });
      return giveStartingCredits(work, id);
    case 'decline':
      return erase(work, id);
    case 'suspend':
      await updateProfile(tx, id, { status: 'suspended' });
      return endAllSessions(tx, id);
    case 'reinstate':
      return updateProfile(tx, id, { status: 'active' });
    case 'mute':
    case 'unmute':
      return updateProfile(tx, id, { muted: change.type === 'mute' });
    case 'set-role':
      return updateProfile(tx, id, { role: change.role });
  }
}

export type RenameRefusal = NameRefusal | 'no-such-member';

/** With an `adminId`, the change is an admin's act and is logged. */
export async function renameMember(
  services: ClubServices,
  memberId: string,
  typed: string,
  adminId?: string,
): Promise<Outcome<RenameRefusal, { name: string }>> {
  const read = readName(typed);
  if (!read.ok) return read;
  const { name } = read;
  return transact(services, async (work) => {
    const { tx, bus } = work;
    const member = await lockMember(tx, memberId);
    if (!member) return refuse('no-such-member');
    const own = keysOf(keyedName(member.name));
    const wanted = keysOf(read).filter((each) => !own.includes(each));
    if ((await takenKeys(tx, wanted)).size > 0) return refuse('name-taken');
    await setName(tx, memberId, read);
    if (adminId) {
      const owner = { userId: memberId };
      const nameIds = [await logName(tx, member.name, owner), await logName(tx, name, owner)];
      await asAdmin(work, adminId, ({ log }) => log({ type: 'rename' }, { memberId, nameIds }));
    }
    bus.publish(NAME_CHANGES, { playerId: memberId, name });
    announceAccess(bus, memberId);
    return { ok: true, name };
  });
}

export type CloseRefusal = 'no-such-member' | 'last-admin' | 'still-playing';

/**
 * Withdraws the member from coming events, and gives their credits and tickets back to the house.
 * Their results stay, under no name.
 */
export async function closeAccount(
  services: AccountServices,
  userId: string,
): Promise<Outcome<CloseRefusal>> {
  await endPractice(services, userId);
  const closed = await transact<Outcome<CloseRefusal>>(services, async (work) => {
    const { tx } = work;
    if (!(await lockMember(tx, userId))) return refuse('no-such-member');
    if (await isLastAdmin(tx, userId)) return refuse('last-admin');
    const events = await lockEventsOf(tx, userId);
    if (events.some(({ status }) => status !== 'registering')) return refuse('still-playing');
    for (const { id } of events) await unregister(work, { tournamentId: id, userId });

    await lockWallet(tx, userId);
    await erase(work, userId);
    await emptyIfClosed(work, userId, userId);
    return { ok: true };
  });
  if (closed.ok) await deleteUser(services, userId);
  return closed;
}

async function isLastAdmin(sql: Sql, id: string): Promise<boolean> {
  return isDeepStrictEqual(await listAdminIds(sql), [id]);
}

async function erase({ tx, bus }: Work, userId: string): Promise<void> {
  await retireProfile(tx, userId);
  await forgetNames(tx, userId);
  await forgetLastSeen(tx, userId);
  for (const tournamentId of await forgetChat(tx, userId)) {
    bus.publish(CHAT_ERASURES, { tournamentId });
  }
  await forgetConduct(tx, userId);
  await forgetRecipient(tx, userId);
  await forgetFigures(tx, userId);
  await deleteAvatar(tx, userId);
  await forgetNotes(tx, userId);
  bus.publish(NAME_CHANGES, { playerId: userId, name: FORMER_MEMBER });
  announceAccess(bus, userId);
}

/** If Auth is down the user stays there, and opens nothing: the profile is closed. */
async function deleteUser({ accounts, log }: AccountServices, userId: string): Promise<void> {
  const deleted = await accounts.deleteAccount(userId);
  if (deleted.ok) return;
  log.error(
    { userId, refusal: deleted.refusal },
    'A closed account is still in Auth: delete that user',
  );
}
