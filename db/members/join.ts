import { isPosted, post } from '../credits/ledger';
import { recordAdminAct } from '../log/acts';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import { readClub } from '../settings/club';
import { inspectLink, lockLink, type Link } from './links';
import { findMember } from './member';
import { keyedName, readFreeName, type Name, type NameRefusal } from './names';

export type JoinRefusal = NameRefusal | 'invite-needed' | 'link-expired';

export interface SignUp {
  /** A claim link brings its own name, and this one is then ignored. */
  name: string;
  /** From an invite, admin or claim link. */
  token?: string;
}

type Admission = Name & { link: Link | null; status: 'active' | 'pending' };

/** Ask this before making the Auth account, so that a refused visitor leaves nothing behind. */
export async function checkSignUp(
  sql: Sql,
  signUp: SignUp,
): Promise<Outcome<JoinRefusal, Admission>> {
  const link = signUp.token ? await inspectLink(sql, signUp.token) : null;
  if (signUp.token && (!link || link.kind === 'reset')) return refuse('link-expired');
  if (link?.kind === 'claim') {
    return { ok: true, ...keyedName(link.name), link, status: 'active' };
  }

  const mode = link ? 'open' : (await readClub(sql)).signUp;
  if (mode === 'invite') return refuse('invite-needed');
  const name = await readFreeName(sql, signUp.name);
  return name.ok ? { ...name, link, status: mode === 'approval' ? 'pending' : 'active' } : name;
}

/** Makes the profile and the wallet for a new Auth user. */
export function joinClub(
  db: Database,
  signUp: SignUp & { userId: string },
): Promise<Outcome<JoinRefusal | 'already-a-member', { status: 'active' | 'pending' }>> {
  const { userId, token } = signUp;
  return db.transaction(async (tx) => {
    if (token) await lockLink(tx, token);
    if (await findMember(tx, userId)) return refuse('already-a-member');
    const admission = await checkSignUp(tx, signUp);
    if (!admission.ok) return admission;

    const { name, key, lookKey, link, status } = admission;
    const made = await tx`
      insert into profiles (id, display_name, name_key, look_key, status, had_account)
      values (${userId}, ${name}, ${key}, ${lookKey}, ${status}, private.has_account(${userId}))
      on conflict do nothing`;
    if (made.count === 0) return refuse('name-taken');
    await tx`insert into wallets (user_id) values (${userId})`;

    if (link?.kind === 'claim') {
      await tx`delete from private.imported_members where id = ${link.importId}`;
      const postings = { grants: -link.balanceCents, wallet: link.balanceCents };
      await post(tx, [{ cause: `opening:${userId}`, kind: 'import', userId, postings }]);
    } else if (status === 'active') await giveStartingCredits(tx, userId);
    if (link?.kind === 'admin') await makeAdminByLink(tx, userId);
    return { ok: true, status };
  });
}

export async function giveStartingCredits(tx: Sql, userId: string): Promise<void> {
  const cause = `opening:${userId}`;
  if (await isPosted(tx, cause)) return;
  const { startingCents } = await readClub(tx);
  const postings = { grants: -startingCents, wallet: startingCents };
  await post(tx, [{ cause, kind: 'starting-credits', userId, postings }]);
}

/** An admin link, used by somebody who has a profile already. It also lifts a suspension. */
export function redeemAdminLink(
  db: Database,
  { token, userId }: { token: string; userId: string },
): Promise<Outcome<'link-expired' | 'no-such-member'>> {
  return db.transaction(async (tx) => {
    await lockLink(tx, token);
    if ((await inspectLink(tx, token))?.kind !== 'admin') return refuse('link-expired');
    const member = await findMember(tx, userId);
    if (!member || member.bot || member.status === 'deleted') return refuse('no-such-member');
    await makeAdminByLink(tx, userId);
    if (member.status === 'pending') await giveStartingCredits(tx, userId);
    return { ok: true };
  });
}

/** Every start without an admin prints a link, and none of them may outlive the one that is used. */
async function makeAdminByLink(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.one_time_links where kind = 'admin'`;
  await tx`update profiles set role = 'admin', status = 'active' where id = ${userId}`;
  const text = 'became an admin through a one-time link';
  await recordAdminAct(tx, { adminId: userId, text, memberId: userId });
}
