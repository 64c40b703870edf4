import { afterEach, expect, test } from 'vitest';
import { register, unregister } from '../../club/entries/register';
import { closeAccount } from '../../club/members/manage';
import { hashEventPassword } from '../../club/tournaments/password';
import { admitNext } from '../../club/waiting/admit';
import { joinWaitingList, leaveWaitingList } from '../../club/waiting/join';
import { listEntryStatuses } from '../../db/entries/entries';
import { listEventsWithRoom, readLine } from '../../db/waiting/places';
import { admitWaiting } from '../../jobs/admit-waiting';
import { WAKE } from '../../live/subjects';
import { inHours, ok, useClub } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useOutbox } from '../messages/rig';

const club = useClub();
const outbox = useOutbox(club);
afterEach(() => club.expectSound());

/** An event with both of its places taken, and this many in line. */
async function full(waiting: number, input = {}) {
  const tournamentId = await club.event({ startsAt: inHours(5), maxPlayers: 2, ...input });
  const of = (userId: string, more = {}) => ({ tournamentId, userId, ...more });
  const [entrants, line] = [await club.members(2), await club.members(waiting)];
  for (const userId of entrants) ok(await register(club, of(userId, { vouchedFor: true })));
  for (const userId of line) ok(await joinWaitingList(club, of(userId)));
  const isIn = async (userId: string) =>
    (await listEntryStatuses(club.db.sql, tournamentId, userId)).length > 0;
  const placeOf = async (userId: string) =>
    (await readLine(club.db.sql, tournamentId, userId)).place;
  return { tournamentId, of, entrants, line, isIn, placeOf };
}

async function admitAll(): Promise<void> {
  while ((await listEventsWithRoom(club.db.sql)).length > 0) await admitWaiting(club);
}

test('a freed place goes to the first in line, who pays then and is told', async () => {
  const { of, entrants, line, isIn, placeOf } = await full(2);
  const device = await outbox.device(await outbox.standIn(), line[0]);
  const before = await club.balance(line[0]);
  ok(await joinWaitingList(club, of(line[0])));
  expect(await Promise.all(line.map(placeOf))).toEqual([1, 2]);

  const wakes = club.hear(WAKE);
  ok(await unregister(club, of(entrants[0])));
  expect(wakes).toContainEqual({ job: 'admit-waiting' });
  for (const userId of [await club.member(), line[1], entrants[0]]) {
    expect(await register(club, of(userId))).toMatchObject({ refusal: 'event-full' });
  }
  await admitAll();
  await outbox.flush();
  expect(await Promise.all(line.map(isIn))).toEqual([true, false]);
  expect(await Promise.all(line.map(placeOf))).toEqual([null, 1]);
  expect(await club.balance(line[0])).toBe(before - 1100);
  expect(device.shown()).toMatchObject([
    {
      title: 'A seat has opened: you are in Friday',
      body: expect.stringContaining('You paid 11 credits'),
    },
  ]);
  expect(await leaveWaitingList(club, of(line[0]))).toMatchObject({ refusal: 'already-entered' });
});

test('one who can no longer pay is passed over and told why, and those who left are skipped', async () => {
  const { tournamentId, of, entrants, line, isIn } = await full(4);
  const device = await outbox.device(await outbox.standIn(), line[0]);
  await club.adjust(line[0], 'removal', await club.balance(line[0]));
  ok(await leaveWaitingList(club, of(line[1])));
  ok(await closeAccount(club, line[2]));
  await club.adjust(line[3], 'ticket-grant', 1100);
  ok(await unregister(club, of(entrants[0])));
  await admitAll();
  await outbox.flush();

  expect(await Promise.all(line.map(isIn))).toEqual([false, false, false, true]);
  expect(await club.tickets(line[3])).toEqual([]);
  expect(await readLine(club.db.sql, tournamentId, line[0])).toEqual({
    length: 0,
    place: null,
    refusal: 'too-few-credits',
  });
  expect(device.shown()).toMatchObject([{ body: expect.stringContaining('too few credits') }]);
});

test('a raised limit lets in as many as it has room for, however many workers try', async () => {
  const { tournamentId, line, isIn } = await full(3);
  ok(await club.edit(tournamentId, { maxPlayers: 4 }));
  await Promise.all(Array.from({ length: 5 }, () => admitNext(club, tournamentId)));
  expect(await Promise.all(line.map(isIn))).toEqual([true, true, false]);
});

test('one whom staff enter leaves the line, and is not entered again after unregistering', async () => {
  const { tournamentId, of, entrants, line, isIn } = await full(2);
  ok(await unregister(club, of(entrants[0])));
  ok(await club.act(tournamentId, { intent: 'register', memberId: line[1] }));
  ok(await leaveWaitingList(club, of(line[0])));
  ok(await unregister(club, of(line[1])));
  await admitAll();
  expect(await isIn(line[1])).toBe(false);
});

test('only somebody who could register may join, and only while it is full and has not started', async () => {
  const passwordHash = await hashEventPassword('open');
  const { tournamentId, of, entrants } = await full(0, { passwordHash });
  const [member, poor] = await club.members(2);
  await club.adjust(poor, 'removal', await club.balance(poor));
  const refusalOf = async (joining) => (await joinWaitingList(club, joining)).refusal;

  expect(await refusalOf(of(member))).toBe('wrong-password');
  expect(await refusalOf(of(member, { password: 'open', priceCents: 5 }))).toBe('price-changed');
  expect(await refusalOf(of(poor, { password: 'open' }))).toBe('too-few-credits');
  expect(await refusalOf(of(entrants[0]))).toBe('already-registered');
  expect(await refusalOf((await full(0, { guestIds: [poor] })).of(member))).toBe('not-invited');
  expect(await refusalOf((await full(0, { maxPlayers: 3 })).of(member))).toBe('not-full');
  await dealer(club.db, tournamentId).seat();
  expect(await refusalOf(of(member, { password: 'open' }))).toBe('no-waiting-list');
});

test('those in line hear of a cancellation', async () => {
  const { tournamentId, line } = await full(1);
  const device = await outbox.device(await outbox.standIn(), line[0]);
  await club.cancel(tournamentId);
  await settleAll(club);
  await outbox.flush();
  expect(device.titles()).toEqual(['Friday is cancelled']);
});
