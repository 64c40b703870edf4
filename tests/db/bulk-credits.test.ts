import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { creditMembers, type BulkCredits } from '../../club/credits/bulk';
import { changeMember, closeAccount } from '../../club/members/manage';
import { listMembers } from '../../db/members/directory';
import { noteSeen, readLastSeen } from '../../db/members/last-seen';
import { readOverview } from '../../db/members/overview';
import { ok, useClub } from './club';

const club = useClub();
afterEach(() => club.expectSound());

const run = (bulk: Omit<BulkCredits, 'reason'>, confirmation?: { key: string; shown?: string }) =>
  creditMembers(club, club.adminId, { ...bulk, reason: 'A new season' }, confirmation);
const balances = (ids: string[]) => Promise.all(ids.map(club.balance));

test.each([
  ['give', [150_000, 250_000]],
  ['top-up', [100_000, 150_000]],
  ['set', [100_000, 100_000]],
] as const)(
  '%s is previewed, and then done once however often it is sent',
  async (mode, wanted) => {
    const memberIds = await club.members(2);
    await club.adjust(memberIds[0], 'removal', 50_000);
    await club.adjust(memberIds[1], 'grant', 50_000);
    const bulk = { mode, amountCents: 100_000, memberIds };
    const { done, plan } = ok(await run(bulk));
    expect([done, await balances(memberIds)]).toEqual([false, [50_000, 150_000]]);
    expect(plan.givenCents - plan.takenCents).toBe(wanted[0] + wanted[1] - 200_000);

    const confirmation = { key: randomUUID(), shown: plan.shown };
    const answers = await Promise.all([1, 2, 3].map(() => run(bulk, confirmation)));
    expect(answers.map((answer) => (answer.ok ? answer.done : answer.refusal)).sort()).toEqual([
      'already-done',
      'already-done',
      true,
    ]);
    expect(await balances(memberIds)).toEqual(wanted);
  },
);

test('a confirmation of figures that have moved does nothing, and gives the new ones', async () => {
  const memberIds = await club.members(1);
  const bulk = { mode: 'set', amountCents: 0, memberIds } as const;
  const { shown } = ok(await run(bulk)).plan;
  await club.adjust(memberIds[0], 'grant', 1);
  expect(await run(bulk, { key: randomUUID(), shown })).toMatchObject({
    done: false,
    plan: { takenCents: 100_001 },
  });
  expect(await balances(memberIds)).toEqual([100_001]);
});

test('it is all or none, and only for active members', async () => {
  const memberIds = await club.members(2);
  ok(
    await changeMember(
      club,
      { adminId: club.adminId, memberId: memberIds[1] },
      { type: 'suspend' },
    ),
  );
  const give = { mode: 'give', amountCents: 100 } as const;
  expect(await run({ ...give, memberIds }, { key: randomUUID() })).toMatchObject({
    refusal: 'not-all-active',
  });
  expect(await run({ ...give, amountCents: 0 })).toMatchObject({ refusal: 'nobody-affected' });
  ok(await run(give, { key: randomUUID() }));
  expect(await balances(memberIds)).toEqual([100_100, 100_000]);
});

test('a visit is noted, orders the members, chooses who is paid, and goes with the account', async () => {
  const { sql } = club.db;
  const [lately, longAgo] = await club.members(2);
  expect((await readOverview(sql, lately)).unseen).toBe(true);
  await Promise.all([noteSeen(sql, lately), noteSeen(sql, longAgo)]);
  await sql`update private.last_seen set seen_at = now() - interval '31 days' where user_id = ${longAgo}`;
  expect((await readOverview(sql, lately)).unseen).toBe(false);
  expect((await listMembers(sql, { order: 'seen' })).rows.slice(0, 3)).toMatchObject([
    { id: lately },
    { id: longAgo },
    { seenAt: null },
  ]);
  const { plan } = ok(await run({ mode: 'give', amountCents: 100, seenWithinDays: 30 }));
  expect(plan.changes).toMatchObject([{ playerId: lately }]);

  ok(await closeAccount(club, lately));
  await noteSeen(sql, lately);
  expect(await readLastSeen(sql, lately)).toBeNull();
});
