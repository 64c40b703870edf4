import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister, type Registration } from '../../club/entries/register';
import { changeMember } from '../../club/members/manage';
import { hashEventPassword } from '../../club/tournaments/password';
import { findListing } from '../../db/tournaments/listing';
import { readStandings } from '../../db/tournaments/standings';
import { lacks } from '../support/programs';
import { ok, useClub } from './club';
import { dealer } from './dealer';

const club = useClub();
afterEach(club.expectSound);

async function enter(tournamentId: string, userId: string, more: Partial<Registration> = {}) {
  const result = await register(club, { tournamentId, userId, ...more });
  return result.ok ? result.paidWith : result.refusal;
}
const listing = (id: string) => findListing(club.db.sql, id);

test('registering costs the buy-in and the fee, and unregistering gives both back', async () => {
  const [tournamentId, userId] = [await club.event(), await club.member()];
  expect(await enter(tournamentId, userId)).toBe('credits');
  expect(await club.balance(userId)).toBe(98_900);
  expect(await listing(tournamentId)).toMatchObject({ entries: 1, poolCents: 1000 });
  expect(await enter(tournamentId, userId)).toBe('already-registered');

  ok(await unregister(club, { tournamentId, userId }));
  expect(await unregister(club, { tournamentId, userId })).toMatchObject({
    refusal: 'not-registered',
  });
  expect(await club.balance(userId)).toBe(100_000);
  expect(await listing(tournamentId)).toMatchObject({ entries: 0, poolCents: 0 });
  expect(await enter(tournamentId, userId)).toBe('credits');
});

test('the pool is the guarantee until the buy-ins pass it', async () => {
  const id = await club.event({ guaranteeCents: 2500 });
  await club.fill(id, 2);
  expect((await listing(id))?.poolCents).toBe(2500);
  await club.fill(id, 1);
  expect((await listing(id))?.poolCents).toBe(3000);
});

test('the last cent buys an entry, and one cent less does not', async () => {
  const userId = await club.member();
  expect(await enter(await club.event({ buyInCents: 99_901 }), userId)).toBe('too-few-credits');
  expect(await enter(await club.event({ buyInCents: 99_900 }), userId)).toBe('credits');
  expect(await club.balance(userId)).toBe(0);
  expect(await enter(await club.event({ buyInCents: 0, feeCents: 0 }), userId)).toBe('credits');
});

test('a ticket pays for an event of the same cost, and comes back as a ticket', async () => {
  const userId = await club.member();
  await club.adjust(userId, 'ticket-grant', 1100);
  const dearer = await club.event({ buyInCents: 2000 });
  expect(await enter(dearer, userId, { payWith: 'ticket' })).toBe('no-ticket');
  expect(await enter(await club.event(), userId, { payWith: 'credits' })).toBe('credits');

  const tournamentId = await club.event({ buyInCents: 1100, feeCents: 0 });
  expect(await enter(tournamentId, userId)).toBe('ticket');
  expect(await club.tickets(userId)).toEqual([]);
  ok(await unregister(club, { tournamentId, userId }));
  expect([await club.tickets(userId), await club.balance(userId)]).toEqual([[1100], 98_900]);
});

test('a password, a guest list and tickets-only each keep others out', async () => {
  const [guest, other] = await club.members(2);
  const locked = await club.event({ passwordHash: await hashEventPassword('open sesame') });
  expect(await enter(locked, guest, { password: 'sesame' })).toBe('wrong-password');
  expect(await enter(locked, guest, { password: 'open sesame ' })).toBe('credits');
  expect(await enter(locked, other, { vouchedFor: true })).toBe('credits');

  const invitational = await club.event({ guestIds: [guest] });
  expect(await enter(invitational, other)).toBe('not-invited');
  expect(await enter(invitational, guest)).toBe('credits');
  expect(await enter(await club.event({ ticketsOnly: true }), guest)).toBe('no-ticket');
});

test('strangers, the suspended and unknown events are refused', async () => {
  const [id, memberId] = [await club.event(), await club.member()];
  expect(await enter('nonsense', memberId)).toBe('no-such-event');
  expect(await enter(randomUUID(), memberId)).toBe('no-such-event');
  expect(await enter(id, randomUUID())).toBe('not-a-member');
  ok(await changeMember(club, { adminId: club.adminId, memberId }, { type: 'suspend' }));
  expect(await enter(id, memberId)).toBe('not-a-member');
});

test('after the start nobody unregisters, and only late registration lets anybody in', async () => {
  const [late, prompt] = [await club.event({ lateRegSeconds: 600 }), await club.event()];
  const [userId] = await club.fill(late, 2);
  await club.fill(prompt, 2);
  for (const id of [late, prompt]) await dealer(club.db, id).seat();

  expect(await unregister(club, { tournamentId: late, userId })).toMatchObject({
    refusal: 'already-started',
  });
  const latecomer = await club.member();
  expect(await enter(prompt, latecomer)).toBe('registration-closed');
  expect(await enter(late, latecomer)).toBe('credits');
});

test('a player re-enters only when out, within the limit, and never after a disqualification', async () => {
  const id = await club.event({ lateRegSeconds: 600, maxReEntries: 1 });
  const [unlucky, cheat, leader] = await club.fill(id, 4);
  const host = dealer(club.db, id);
  await host.seat();
  expect(await enter(id, unlucky)).toBe('already-registered');

  await host.bust([unlucky], leader);
  expect(await register(club, { tournamentId: id, userId: unlucky })).toMatchObject({
    reEntry: true,
  });
  expect(await enter(id, unlucky)).toBe('already-registered');
  await host.seat();
  await host.bust([unlucky], leader);
  expect(await enter(id, unlucky)).toBe('no-re-entries-left');
  expect(await club.balance(unlucky)).toBe(97_800);
  expect(await listing(id)).toMatchObject({ entries: 5, poolCents: 5000 });

  await host.remove(cheat, 'disqualified');
  expect(await enter(id, cheat)).toBe('disqualified');
});

test('two hundred people racing for nine seats fill exactly nine, and nobody else is charged', async () => {
  const id = await club.event({ type: 'SNG' });
  const racers = await club.members(200);
  const results = await Promise.all(racers.map((userId) => enter(id, userId)));
  const balances = await Promise.all(racers.map(club.balance));

  expect(results.filter((result) => result === 'credits')).toHaveLength(9);
  expect(results.filter((result) => result === 'event-full')).toHaveLength(191);
  expect(balances).toEqual(results.map((result) => (result === 'credits' ? 98_900 : 100_000)));
});

test('one wallet and one ticket are each spent once, however many events are tried together', async () => {
  const userId = await club.member();
  await club.adjust(userId, 'ticket-grant', 60_100);
  const events = await Promise.all([1, 2, 3, 4].map(() => club.event({ buyInCents: 60_000 })));
  const results = await Promise.all(events.map((id) => enter(id, userId)));
  expect(results.sort()).toEqual(['credits', 'ticket', 'too-few-credits', 'too-few-credits']);
});

describe.skipIf(lacks('postgres', 'the test of registering beside a host'))('beside a host', () => {
  test("a re-entry does not wait for the host's open commit", async () => {
    const id = await club.event({ lateRegSeconds: 600, maxReEntries: 1 });
    const [out, leader] = await club.fill(id, 3);
    await dealer(club.db, id).seat();
    await dealer(club.db, id).bust([out], leader);

    await club.db.transaction(async (host) => {
      await host`update tournament_entries set stack = stack where tournament_id = ${id}`;
      await host`update tournament_registrations set prize_won = prize_won where tournament_id = ${id}`;
      await host`insert into tournament_tables (tournament_id, table_number) values (${id}, 9)`;
      expect(await enter(id, out)).toBe('credits');
    });
  });
});

describe('house bots', () => {
  const names = async (id: string) =>
    (await readStandings(club.db.sql, id, { limit: 200 })).rows.map((bot) => bot.name).sort();

  test('they skip a name that a member has, and play in several events', async () => {
    await club.member('river rat');
    const [first, second] = [await club.event(), await club.event()];
    ok(await addBots(club, first, 16));
    ok(await addBots(club, second, 10));
    ok(await addBots(club, second, 6));
    expect(await names(first)).toHaveLength(16);
    expect(await names(first)).not.toContain('River Rat');
    expect(await names(second)).toEqual(await names(first));
    expect(await listing(first)).toMatchObject({ entries: 16, poolCents: 16_000 });
  });

  test('all of them enter or none', async () => {
    const id = await club.event({ maxPlayers: 6 });
    expect(await addBots(club, id, 7)).toMatchObject({ refusal: 'too-few-places' });
    expect(await addBots(club, id, 0.5)).toMatchObject({ refusal: 'bad-count' });
    expect(await names(id)).toEqual([]);
  });

  test('there are more of them than there are pairs of words', async () => {
    const id = await club.event();
    ok(await addBots(club, id, 1200));
    expect((await listing(id))?.entries).toBe(1200);
  });
});
