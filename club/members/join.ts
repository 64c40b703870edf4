import { isPosted } from '../../db/credits/ledger';
import { deleteImport } from '../../db/members/imports';
import { deleteAdminLinks, inspectLink, lockLink, type Link } from '../../db/members/links';
import { findMember } from '../../db/members/member';
import { insertProfile, lockMember, takenKeys, updateProfile } from '../../db/members/profiles';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import {
  keyedName,
  keysOf,
  readName,
  type Name,
  type NameRefusal,
} from '../../engine/members/names';
import { refuse, type Outcome } from '../../engine/outcome';
import { announceAccess } from '../../live/announce';
import { transact, type ClubServices, type Work } from '../command';
import { grantCredits } from '../credits/grants';
import { asAdmin } from '../staff';

export type JoinRefusal = NameRefusal | 'invite-needed' | 'link-expired';

export interface Invitation {
  /** From an invite, admin or claim link. */
  token?: string;
  /** By the owner, from Supabase's dashboard. That counts as the invite link does. */
  invited?: boolean;
}

export interface SignUp extends Invitation {
  /** A claim link brings its own name, and this one is then ignored. */
  name: string;
}

interface Entrance {
  link: Link | null;
  status: 'active' | 'pending';
}

type Admission = Name & Entrance;

/** Whether the club takes this newcomer, whatever their name, and whether they must wait. */
export async function checkInvitation(
  sql: Sql,
  { token, invited }: Invitation,
): Promise<Outcome<'invite-needed' | 'link-expired', Entrance>> {
  const link = token ? await inspectLink(sql, token) : null;
  if (token && (!link || link.kind === 'reset')) return refuse('link-expired');
  const mode = link || invited ? 'open' : (await readClub(sql)).signUp;
  if (mode === 'invite') return refuse('invite-needed');
  return { ok: true, link, status: mode === 'approval' ? 'pending' : 'active' };
}

/** Ask this before making the Auth account, so that a refused visitor leaves nothing behind. */
export async function checkSignUp(
  sql: Sql,
  signUp: SignUp,
): Promise<Outcome<JoinRefusal, Admission>> {
  const entrance = await checkInvitation(sql, signUp);
  if (!entrance.ok) return entrance;
  if (entrance.link?.kind === 'claim') return { ...entrance, ...keyedName(entrance.link.name) };

  const name = readName(signUp.name);
  if (!name.ok) return name;
  if ((await takenKeys(sql, keysOf(name))).size > 0) return refuse('name-taken');
  return { ...name, ...entrance };
}

/** Makes the profile and the wallet for a new Auth user. */
export function joinClub(
  services: ClubServices,
  signUp: SignUp & { userId: string },
): Promise<Outcome<JoinRefusal | 'already-a-member', { status: 'active' | 'pending' }>> {
  const { userId, token } = signUp;
  return transact(services, async (work) => {
    const { tx } = work;
    if (token) await lockLink(tx, token);
    if (await findMember(tx, userId)) return refuse('already-a-member');
    const admission = await checkSignUp(tx, signUp);
    if (!admission.ok) return admission;
    const { link, status } = admission;
    if (!(await insertProfile(tx, userId, admission, status))) return refuse('name-taken');
    if (link?.kind === 'claim') await claimBalance(work, userId, link, `opening:${userId}`);
    else if (status === 'active') await giveStartingCredits(work, userId);
    if (link?.kind === 'admin') await makeAdminByLink(work, userId);
    return { ok: true, status };
  });
}

export async function giveStartingCredits(work: Work, userId: string): Promise<void> {
  const cause = `opening:${userId}`;
  if (await isPosted(work.tx, cause)) return;
  const { startingCents } = await readClub(work.tx);
  await grantCredits(work, startingCents, { cause, kind: 'starting-credits', userId });
}

/**
 * A link, used by somebody who has a profile already. Each kind admits one who awaits approval. A
 * claim link adds its balance and frees its name, and only an admin link lifts a suspension.
 */
export function redeemLink(
  services: ClubServices,
  { token, userId }: { token: string; userId: string },
): Promise<Outcome<'link-expired' | 'no-such-member'>> {
  return transact(services, async (work) => {
    const { tx } = work;
    const member = await lockMember(tx, userId);
    await lockLink(tx, token);
    const link = await inspectLink(tx, token);
    if (!link || link.kind === 'reset') return refuse('link-expired');
    if (!member || (member.status === 'suspended' && link.kind !== 'admin')) {
      return refuse('no-such-member');
    }

    if (link.kind === 'admin') await makeAdminByLink(work, userId);
    if (link.kind === 'claim') await claimBalance(work, userId, link, `claim:${link.importId}`);
    if (member.status === 'pending') {
      await updateProfile(tx, userId, { status: 'active' });
      if (link.kind !== 'claim') await giveStartingCredits(work, userId);
      announceAccess(work.bus, userId);
    }
    return { ok: true };
  });
}

async function claimBalance(
  work: Work,
  userId: string,
  { importId, balanceCents }: Extract<Link, { kind: 'claim' }>,
  cause: string,
): Promise<void> {
  await deleteImport(work.tx, importId, userId);
  await grantCredits(work, balanceCents, { cause, kind: 'import', userId });
}

/** Every start without an admin prints a link, and none of them may outlive the one that is used. */
async function makeAdminByLink(work: Work, userId: string): Promise<void> {
  await deleteAdminLinks(work.tx);
  await updateProfile(work.tx, userId, { role: 'admin', status: 'active' });
  await asAdmin(work, userId, ({ log }) => log({ type: 'become-admin' }, { memberId: userId }));
  announceAccess(work.bus, userId);
}
