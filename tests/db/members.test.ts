import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { signOutEverywhere } from '../../club/auth/sessions';
import { register } from '../../club/entries/register';
import { listAdminActs } from '../../club/log/read';
import {
  dropUnclaimed,
  importMembers,
  previewImport,
  renewClaimLink,
} from '../../club/members/imports';
import { joinClub, redeemLink } from '../../club/members/join';
import {
  changeInviteLink,
  firstAdminLink,
  issueRecoveryLink,
  issueResetLink,
} from '../../club/members/links';
import {
  changeMember,
  closeAccount,
  renameMember,
  type MemberChange,
} from '../../club/members/manage';
import { checkFingerprint } from '../../db/fingerprint';
import { countWaiting, listMembers } from '../../db/members/directory';
import { listUnclaimed } from '../../db/members/imports';
import { inspectLink, readInviteLink } from '../../db/members/links';
import { findMember } from '../../db/members/member';
import { endSession, findApplicant, findViewer, openSession } from '../../db/members/sessions';
import { updateClub } from '../../db/settings/club';
import { findListing } from '../../db/tournaments/listing';
import { forgetExpired } from '../../jobs/forget-expired';
import { LOBBY_NOTICES } from '../../live/subjects';
import { ok, tokenOf, useClub } from './club';
import { dealer } from './dealer';

const club = useClub();
afterEach(async () => {
  await updateClub(club.db.sql, { signUp: 'open' });
  await club.expectSound();
});

async function join(name: string, path?: string | null) {
  const joined = await joinClub(club, {
    userId: randomUUID(),
    name,
    token: path ? tokenOf(path) : undefined,
  });
  return joined.ok ? joined.status : joined.refusal;
}
async function change(memberId: string, to: MemberChange, adminId = club.adminId) {
  const changed = await changeMember(club, { adminId, memberId }, to);
  return changed.ok ? 'ok' : changed.refusal;
}
const lastAct = async () => (await listAdminActs(club.db.sql)).rows[0];

test('a session that has run out is deleted, though its member never comes back', async () => {
  const { sql } = club.db;
  const [gone, here] = [await club.member(), await club.member()];
  for (const id of [gone, here]) await openSession(sql, id);
  await sql`update private.sessions set expires_at = now() - interval '1 second' where user_id = ${gone}`;
  await forgetExpired(club);
  expect(await sql`select user_id from private.sessions`).toEqual([{ userId: here }]);
});

describe('joining', () => {
  test('brings the starting credits once', async () => {
    const userId = await club.member('Ada');
    expect(await joinClub(club, { userId, name: 'Again' })).toMatchObject({
      refusal: 'already-a-member',
    });
    expect(await club.balance(userId)).toBe(100_000);
  });

  test('of several who want one name at once, one gets it', async () => {
    const results = await Promise.all(
      ['Bill', 'BILL', 'B1ll', 'Bi\u200bll'].map((name) => join(name)),
    );
    expect(results.sort()).toEqual(['active', 'name-taken', 'name-taken', 'name-taken']);
    expect(await join('The Dealer')).toBe('name-taken');
  });

  test('by approval, credits and sign-in wait for an admin', async () => {
    await updateClub(club.db.sql, { signUp: 'approval' });
    const [welcome, unwelcome] = [await club.member('Cleo'), await club.member('Spam')];
    const token = await openSession(club.db.sql, welcome);
    expect([await findViewer(club.db.sql, token), await club.balance(welcome)]).toEqual([null, 0]);
    expect(await findApplicant(club.db.sql, token)).not.toBeNull();
    expect((await countWaiting(club.db.sql)).signUps).toBe(2);

    const twice = await Promise.all([1, 2].map(() => change(welcome, { type: 'approve' })));
    expect(twice.sort()).toEqual(['already-changed', 'ok']);
    expect(await findViewer(club.db.sql, token)).toEqual({
      id: welcome,
      name: 'Cleo',
      role: 'member',
      muted: false,
    });
    expect(await club.balance(welcome)).toBe(100_000);

    expect(await change(unwelcome, { type: 'decline' })).toBe('ok');
    expect(await join('Spam')).toBe('pending');
  });

  test('by invite, one link lets in many until it is replaced or revoked', async () => {
    await updateClub(club.db.sql, { signUp: 'invite' });
    expect(await join('Dot')).toBe('invite-needed');
    await changeInviteLink(club, club.adminId, 'make');
    const first = await readInviteLink(club.db.sql);
    expect([await join('Dot', first), await join('Eli', first)]).toEqual(['active', 'active']);

    await changeInviteLink(club, club.adminId, 'make');
    const second = await readInviteLink(club.db.sql);
    expect(await join('Fay', first)).toBe('link-expired');
    await changeInviteLink(club, club.adminId, 'revoke');
    expect(await join('Fay', second)).toBe('link-expired');
  });
});

describe('a session', () => {
  test('is stored hashed, and lasts 90 days or until it is ended', async () => {
    const userId = await club.member();
    const [phone, laptop] = [
      await openSession(club.db.sql, userId),
      await openSession(club.db.sql, userId),
    ];
    expect(
      JSON.stringify(await club.db.sql`select encode(token_hash, 'escape') from private.sessions`),
    ).not.toContain(phone);
    expect(await endSession(club.db.sql, phone)).toBe(userId);
    expect(await findViewer(club.db.sql, phone)).toBeNull();

    const age = (days: number) =>
      club.db
        .sql`update private.sessions set expires_at = expires_at - make_interval(days => ${days})`;
    await age(89);
    expect(await findViewer(club.db.sql, laptop)).not.toBeNull();
    await age(2);
    expect(await findViewer(club.db.sql, laptop)).toBeNull();
  });

  test('ends for good with a suspension', async () => {
    const userId = await club.member('Gus');
    const token = await openSession(club.db.sql, userId);
    await change(userId, { type: 'suspend' });
    expect(await lastAct()).toMatchObject({ by: 'Owner', text: 'suspended Gus' });
    expect((await listMembers(club.db.sql, { group: 'suspended' })).rows).toMatchObject([
      { name: 'Gus' },
    ]);
    await change(userId, { type: 'reinstate' });
    expect(await findViewer(club.db.sql, token)).toBeNull();
  });

  test('ends with a password reset, whose link works once and replaces the last', async () => {
    const act = { adminId: club.adminId, memberId: await club.member() };
    const session = await openSession(club.db.sql, act.memberId);
    const [old, fresh] = [
      ok(await issueResetLink(club, act)).path,
      ok(await issueResetLink(club, act)).path,
    ];
    expect(await inspectLink(club.db.sql, tokenOf(old))).toBeNull();
    expect(await inspectLink(club.db.sql, tokenOf(fresh))).toMatchObject({
      kind: 'reset',
      userId: act.memberId,
    });
    expect(await join('Intruder', fresh)).toBe('link-expired');

    await signOutEverywhere(club, act.memberId);
    expect([
      await inspectLink(club.db.sql, tokenOf(fresh)),
      await findViewer(club.db.sql, session),
    ]).toEqual([null, null]);
  });
});

test('a rename may change case, and may not take a name', async () => {
  const [id] = [await club.member('zoë'), await club.member('Hal')];
  expect(await renameMember(club, id, 'HAL')).toMatchObject({ refusal: 'name-taken' });
  ok(await renameMember(club, id, 'Zoë'));
  expect((await listMembers(club.db.sql, { search: 'ZOE' })).rows).toMatchObject([{ name: 'Zoë' }]);
});

test('closing an account withdraws its entries and empties its wallet, but not during play', async () => {
  const [coming, running] = [await club.event(), await club.event()];
  const [userId, rival] = await club.fill(running, 3);
  ok(await register(club, { tournamentId: coming, userId }));
  await club.adjust(userId, 'ticket-grant', 500);
  await dealer(club.db, running).seat();
  expect(await closeAccount(club, userId)).toMatchObject({ refusal: 'still-playing' });

  await dealer(club.db, running).bust([userId], rival);
  const told = club.hear(LOBBY_NOTICES);
  ok(await closeAccount(club, userId));
  expect(JSON.stringify(told)).toContain(coming);
  expect(await findMember(club.db.sql, userId)).toMatchObject({
    name: 'Former member',
    status: 'deleted',
  });
  expect([await club.balance(userId), await club.tickets(userId)]).toEqual([0, []]);
  expect(await findListing(club.db.sql, running)).toMatchObject({ entries: 3 });
});

describe('imported members', () => {
  const rows = (...pairs: string[][]) =>
    pairs.map(([name, balance], index) => ({ row: index + 2, name, balance }));

  test('the preview says why each bad row is left out', async () => {
    const list = rows(
      ['Ivy', '1,250.50'],
      ['IVY', '1'],
      ['owner', '1'],
      ['X', '1'],
      ['Jo', '1.500'],
      ['Kit', '-4'],
    );
    const { ready, skipped } = await previewImport(club.db.sql, list);
    expect(ready).toEqual([{ row: 2, name: 'Ivy', balanceCents: 125_050 }]);
    expect(skipped.map(({ problem }) => problem)).toEqual(
      ['Row 2 has', 'has that name', 'at least 2', 'two amounts', 'negative'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  test('a name is held for its link, which brings the balance once and no starting credits', async () => {
    const list = rows(['Lou', '42.50'], ['Max', '0']);
    const [lou, max] = await importMembers(club, club.adminId, list);
    expect(await importMembers(club, club.adminId, list)).toEqual([]);
    expect(await join('LOU')).toBe('name-taken');

    await updateClub(club.db.sql, { signUp: 'invite' });
    const claims = await Promise.all([join('', lou.path), join('Other', lou.path)]);
    expect(claims.sort()).toEqual(['active', 'link-expired']);
    expect((await listMembers(club.db.sql, { search: 'Lou' })).rows).toMatchObject([
      { balanceCents: 4250 },
    ]);

    const [{ id }] = (await listUnclaimed(club.db.sql)).rows;
    const renewed = ok(await renewClaimLink(club, club.adminId, id));
    expect(await join('', max.path)).toBe('link-expired');
    ok(await dropUnclaimed(club, club.adminId, id));
    expect(await join('', renewed.path)).toBe('link-expired');
  });
});

test('the room remembers the first secret that it is started with', async () => {
  const answers = [];
  for (const fingerprint of ['a', 'b', 'a'])
    answers.push(await checkFingerprint(club.db.sql, fingerprint));
  expect(answers).toEqual([true, false, true]);
});

describe('admins', () => {
  test('the last one cannot be demoted, suspended or closed', async () => {
    expect(await firstAdminLink(club.db.sql)).toBeNull();
    expect(await change(club.adminId, { type: 'set-role', role: 'director' })).toBe('last-admin');
    expect(await change(club.adminId, { type: 'suspend' })).toBe('last-admin');
    expect(await closeAccount(club, club.adminId)).toMatchObject({ refusal: 'last-admin' });
  });

  test('a recovery link makes one admin, and voids the others', async () => {
    const [link, spare] = [await issueRecoveryLink(club.db), await issueRecoveryLink(club.db)];
    expect(await lastAct()).toMatchObject({ by: null });
    const redeem = async (userId: string) =>
      (await redeemLink(club, { token: tokenOf(link), userId })).ok;
    expect((await Promise.all((await club.members(3)).map(redeem))).filter(Boolean)).toHaveLength(
      1,
    );
    expect(await inspectLink(club.db.sql, tokenOf(spare))).toBeNull();
  });

  test('a link that has run out makes nobody one', async () => {
    const link = await issueRecoveryLink(club.db);
    await club.db
      .sql`update private.one_time_links set expires_at = expires_at - interval '25 hours'`;
    expect(await join('Tardy', link)).toBe('link-expired');
  });

  test('two who step down at once leave one', async () => {
    const { rows } = await listMembers(club.db.sql, { group: 'staff' });
    const results = await Promise.all(
      rows.map(({ id }) => change(id, { type: 'set-role', role: 'member' }, id)),
    );
    expect(results.sort()).toEqual(['last-admin', 'ok']);
  });
});
