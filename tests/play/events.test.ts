import { expect } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister } from '../../club/entries/register';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { startTournaments } from '../../jobs/start-tournaments';
import { announceEntry } from '../../live/announce';
import { inHours, ok } from '../db/club';
import { roomTest } from './card-room';
import { arrive, checkOrCall, gather, nextTurn, shove } from './player';

const AFTER_ENTRY = 100_000 - 1100;
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const cardsIn = (messages) =>
  new Set(JSON.stringify(messages).match(/(?<=")[2-9TJQKA][shdc](?=")/g));

roomTest('an MTT plays from three tables to the payout, with its overlay', async (room) => {
  const settings = { seatsPerTable: 6, startingStack: 1000, guaranteeCents: 20_000 };
  const { id, players } = await gather(room, 3, settings);
  ok(await addBots(room, id, 15));
  for (const player of players) player.playBy(checkOrCall);
  room.startWorkers();

  expect(await room.settled(id)).toMatchObject({ status: 'completed', entries: 18 });
  const standings = await room.standings(id);
  expect(standings.map(({ prizeCents }) => prizeCents).slice(0, 1)).toEqual([10_000]);
  expect(sum(standings.map(({ prizeCents }) => prizeCents))).toBe(20_000);
  for (const player of players) {
    const { place, prizeCents } = standings.find(({ playerId }) => playerId === player.playerId);
    await expect.poll(player.seat).toMatchObject({ status: 'out', place, prizeCents, final: true });
    expect(await room.balance(player.playerId)).toBe(AFTER_ENTRY + prizeCents);
  }
  const types = (await room.feed(id)).map(({ type }) => type);
  expect(types).toEqual(
    expect.arrayContaining(['moved', 'table-broken', 'final-table', 'finished']),
  );
  expect(room.logged).toEqual([]);
});

roomTest('nobody is sent a card that they may not see', async (room) => {
  const { id, players } = await gather(room, 3);
  const visitor = arrive(room, id);
  visitor.watchTable(0);
  room.startWorkers();
  const [folder, ...others] = await nextTurn(players);
  const cardsOf = new Map(players.map((player) => [player, player.table().own.cards]));

  await folder.send(folder.command({ type: 'fold' }));
  for (let actions = 0; actions < 6; actions++) {
    await expect.poll(() => others.some((player) => player.isToAct())).toBe(true);
    const [next] = await nextTurn(others);
    expect(await next.send(next.command(checkOrCall(next.table().turn.legal)))).toBeNull();
  }
  const lateVisitor = arrive(room, id, room.adminId);
  lateVisitor.watchTable(0);
  const everybody = [...players, visitor, lateVisitor];
  await expect.poll(() => everybody.every((p) => p.table()?.hand.board.length === 5)).toBe(true);

  const { board } = visitor.table().hand;
  for (const viewer of everybody) {
    expect(cardsIn(viewer.received)).toEqual(new Set([...board, ...(cardsOf.get(viewer) ?? [])]));
  }
  expect(lateVisitor.table()).toEqual(visitor.table());
  const [stored] = await room.db.sql`select deal, steps from private.open_hands`;
  expect(cardsIn(stored).size).toBe(0);
});

roomTest(
  'a player who busts during late registration re-enters and is seated again',
  async (room) => {
    const { id, players } = await gather(room, 4, { lateRegSeconds: 3600, maxReEntries: 1 });
    room.startWorkers();
    for (const player of players.slice(0, 2)) player.playBy(shove);
    for (const player of players.slice(2)) player.playBy(() => ({ type: 'fold' }));
    const isOut = (player) => player.seat()?.place != null;
    await expect.poll(() => players.some(isOut)).toBe(true);
    const busted = players.find(isOut);
    await room.floor(id, { type: 'pause' });
    expect(busted.seat()).toMatchObject({ place: 4, final: false });

    ok(await register(room, { tournamentId: id, userId: busted.playerId }));
    announceEntry(room.bus, id);
    await expect.poll(() => busted.seat().status).toBe('playing');
    await expect.poll(() => busted.summary()).toMatchObject({ entries: 5, poolCents: 5000 });
    expect(busted.received).toContainEqual(
      expect.objectContaining({ notice: expect.objectContaining({ type: 'seated' }) }),
    );

    for (const player of players) player.playBy(shove);
    await room.floor(id, { type: 'resume' });
    await room.settled(id);
    const standings = await room.standings(id);
    expect(standings.at(-1)).toMatchObject({ playerId: busted.playerId, place: 5, final: true });
    expect(sum(standings.map(({ prizeCents }) => prizeCents))).toBe(5000);
  },
);

roomTest('an entry paid just before the close is counted and seated by it', async (room) => {
  const id = await room.dueEvent({ lateRegSeconds: 600 });
  await room.fill(id, 2);
  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  await room.fill(id, 1);

  const [host] = hosts.all();
  host.step((t) => (t.progress.lateRegistrationEndsAt = 0));
  advanceBlinds(hosts);
  await host.request(() => true);
  expect(await room.details(id)).toMatchObject({ registrationOpen: false, entries: 3 });
  expect((await room.standings(id)).map(({ status }) => status)).toEqual(Array(3).fill('playing'));
  const tooLate = await register(room, { tournamentId: id, userId: await room.member() });
  expect(tooLate).toEqual({ ok: false, refusal: 'registration-closed' });
});

roomTest('a no-show is removed and refunded when registration closes', async (room) => {
  const settings = { lateRegSeconds: 1, removeNoShows: true };
  const { id, players } = await gather(room, 2, settings);
  const [noShow] = await room.fill(id, 1);
  room.startWorkers();
  await expect.poll(() => players.every((player) => player.table())).toBe(true);
  await room.floor(id, { type: 'resume' });
  await expect.poll(async () => (await room.details(id)).registrationOpen).toBe(false);

  for (const player of players) player.playBy(shove);
  expect(await room.settled(id)).toMatchObject({ entries: 2, poolCents: 2000 });
  expect(await room.balance(noShow)).toBe(100_000);
});

roomTest('cancelling in play refunds everybody, a late entry with no seat too', async (room) => {
  const { id, players } = await gather(room, 3, { lateRegSeconds: 600 });
  room.startWorkers();
  const [first] = await nextTurn(players);
  await first.send(first.command({ type: 'raise', to: 500 }));
  const [late] = await room.fill(id, 1);

  expect(await room.floor(id, { type: 'cancel', refund: true })).toBeNull();
  expect((await room.settled(id)).status).toBe('cancelled');
  for (const playerId of [late, ...players.map((player) => player.playerId)]) {
    expect(await room.balance(playerId)).toBe(100_000);
  }
  await expect.poll(() => first.table()).toMatchObject({ closed: true, hand: null });
});

roomTest('cancelling with payouts shares the pool and returns the fees', async (room) => {
  const { id, players } = await gather(room, 4, { guaranteeCents: 10_000 });
  room.startWorkers();
  await nextTurn(players);
  expect(await room.floor(id, { type: 'cancel', refund: false })).toBeNull();
  await room.settled(id);
  for (const { playerId } of players) {
    expect(await room.balance(playerId)).toBe(AFTER_ENTRY + 2500 + 100);
  }
});

roomTest('a satellite registers its winners, and one already in keeps a ticket', async (room) => {
  const targetId = await room.event({ startsAt: inHours(2), buyInCents: 2000, feeCents: 200 });
  const id = await room.dueEvent({ type: 'SATELLITE', targetId });
  const ids = await room.fill(id, 5);
  const [fifth, fourth, third, alreadyIn, newcomer] = ids;
  ok(await register(room, { tournamentId: targetId, userId: alreadyIn }));
  room.startWorkers();
  for (const playerId of [fifth, fourth, third]) {
    await expect.poll(() => room.floor(id, { type: 'disqualify', playerId })).toBeNull();
  }

  await room.settled(id);
  await expect.poll(async () => (await room.details(targetId)).entries).toBe(2);
  expect(await room.balance(third)).toBe(AFTER_ENTRY + 600);
  expect([await room.tickets(alreadyIn), await room.tickets(newcomer)]).toEqual([[2200], []]);
  ok(await unregister(room, { tournamentId: targetId, userId: newcomer }));
  expect(await room.tickets(newcomer)).toEqual([2200]);
});

roomTest('a heads-up event with an odd field plays to one winner', async (room) => {
  const id = await room.dueEvent({ seatsPerTable: 2, startingStack: 300 });
  ok(await addBots(room, id, 7));
  room.startWorkers();
  await room.settled(id);
  const standings = await room.standings(id);
  expect(standings[0]).toMatchObject({ place: 1, stack: 2100, prizeCents: 3500 });
});
