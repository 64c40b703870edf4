import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { entryState } from '../../app/entries/entry-state';
import { statusOf } from '../../app/tournaments/listing-words';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister } from '../../club/entries/register';
import { previewCancel } from '../../club/floor/preview-cancel';
import { adjustPoints } from '../../club/seasons/points';
import { createSeason } from '../../club/seasons/save';
import { createTournament } from '../../club/tournaments/save';
import { readShuffleRecord } from '../../db/shuffle/record';
import { findListing } from '../../db/tournaments/listing';
import { readOwnEntry } from '../../db/tournaments/own-entry';
import { listRoundTables } from '../../db/tournaments/rounds';
import { listCurrentSeats } from '../../db/tournaments/seats';
import { sumOf } from '../../engine/prizes/apportion';
import { checkRecord } from '../../engine/shuffle/check';
import { HOUR_MS } from '../../engine/units';
import { inHours, ok } from '../db/club';
import { roomTest, type CardRoom } from './card-room';
import { arrive, gather, shove } from './player';

const SLOW = { timeout: 60_000 };
const LATER = [1, 2, 3].map((day) => ({ day, time: '20:00' }));

/** Three flights of one level, a second long unless told otherwise. */
async function flights(room: CardRoom, settings = {}, seconds = 1): Promise<string> {
  const level = (small: number, duration: number) => ({ small, big: 2 * small, ante: 0, duration });
  const structureId = await room.structure([
    { level: 1, ...level(5, seconds / 60) },
    { level: 2, ...level(2500, 10) },
  ]);
  return room.event({
    format: 'flights',
    flightLevels: 1,
    laterStarts: LATER,
    structureId,
    actionSeconds: 600,
    ...settings,
  });
}

const statesOf = async (room: CardRoom, id: string) =>
  (await room.details(id)).days.map(({ state }) => state).join(' ');

async function playNextDay(room: CardRoom, id: string, until: string): Promise<void> {
  ok(await room.act(id, { intent: 'set-next-start', startsAt: null }));
  await expect.poll(() => statesOf(room, id), SLOW).toBe(until);
  await room.expectSound();
}

roomTest(
  'flights share one pool, take each player’s largest stack forward, and close once',
  async (room) => {
    const id = await flights(room, {
      bountyCents: 400,
      mysteryBounty: true,
      envelopePlayers: 4,
      checkableShuffle: true,
    });
    const [twice, unlucky] = await room.members(2);
    const enter = (userId: string, flight: number) =>
      register(room, { tournamentId: id, userId, flight });
    const before = await room.balance(unlucky);
    ok(await enter(twice, 1));
    ok(await enter(unlucky, 2));
    expect(await enter(twice, 3)).toMatchObject({ refusal: 'in-another-flight' });
    expect(await enter(twice, 4)).toMatchObject({ refusal: 'no-such-flight' });
    ok(await addBots(room, id, 2, 1));
    ok(await addBots(room, id, 2, 3));
    const player = arrive(room, id, twice);
    player.playBy(({ call }) => ({ type: call === 0 ? 'check' : 'fold' }));

    ok(await room.act(id, { intent: 'start-now' }));
    room.startWorkers();
    await expect.poll(() => statesOf(room, id), SLOW).toBe('over coming coming coming');
    await expect
      .poll(player.seat)
      .toMatchObject({ status: 'playing', table: null, waitingFor: 'final-day' });
    expect(player.summary()).toMatchObject({ entries: 6, poolCents: 3600 });
    expect(await listCurrentSeats(room.db.sql, unlucky)).toEqual([]);
    expect(await enter(twice, 1)).toMatchObject({ refusal: 'flight-closed' });
    ok(await enter(twice, 3));
    ok(await unregister(room, { tournamentId: id, userId: twice }));
    expect((await findListing(room.db.sql, id, twice)).mine).toBe('qualified');
    ok(await enter(twice, 3));

    await playNextDay(room, id, 'over cancelled coming coming');
    await expect.poll(() => room.balance(unlucky)).toBe(before);
    await playNextDay(room, id, 'over cancelled over coming');
    const own = (await room.standings(id)).filter(({ playerId }) => playerId === twice);
    expect(own.map(({ status }) => status)).toEqual(['qualified', 'out']);

    player.playBy(shove);
    await playNextDay(room, id, 'over cancelled over over');
    expect(await room.settled(id)).toMatchObject({ status: 'completed', entries: 6 });
    const standings = await room.standings(id);
    expect([
      sumOf(standings.map((one) => one.prizeCents)),
      sumOf(standings.map((one) => one.bountiesCents)),
    ]).toEqual([3600, 2400]);

    await expect.poll(async () => (await room.details(id)).shuffle.reveal, SLOW).not.toBeNull();
    const details = await room.details(id);
    const lines = [];
    for await (const batch of readShuffleRecord(room.db.sql, details, details.shuffle))
      lines.push(...batch);
    expect(await checkRecord([lines])).toMatchObject({
      ok: true,
      envelopes: sumOf(details.envelopes.map(({ count }) => count)),
    });
    const opened = lines.filter(({ type }) => type === 'envelope');
    const other = opened.find(({ cents }) => cents !== opened[0].cents);
    [opened[0].cents, other.cents] = [other.cents, opened[0].cents];
    expect((await checkRecord([lines])).problems[0]).toMatch(/^Envelope 1 held/);
  },
);

roomTest(
  'cancelling before the final day refunds every flight, less the bounties won, as previewed',
  async (room) => {
    const id = await flights(room, { bountyCents: 400, progressiveBounty: true }, 600);
    const ids = await room.members(3);
    await room.adjust(ids[0], 'ticket-grant', 1100);
    await room.adjust(ids[1], 'ticket-grant', 1100);
    const before = await room.balance(ids[2]);
    for (const [index, userId] of ids.entries())
      ok(await register(room, { tournamentId: id, userId, flight: index < 2 ? 1 : 2 }));
    for (const userId of ids.slice(0, 2)) arrive(room, id, userId).playBy(shove);
    ok(await room.act(id, { intent: 'start-now' }));
    room.startWorkers();
    await expect.poll(() => statesOf(room, id), SLOW).toBe('over coming coming coming');

    expect(await room.act(id, { intent: 'cancel', how: 'pay-out' })).toMatchObject({
      refusal: 'before-final-day',
    });
    const preview = await previewCancel(room, await room.details(id));
    const share = (index: number) => preview.shares.find(({ playerId }) => playerId === ids[index]);
    const [winner, loser] = share(0).ticket ? [0, 1] : [1, 0];
    expect([share(winner), share(loser), share(2)]).toMatchObject([
      { ticket: 'returned', wonCents: 200, refundCents: 200 },
      { ticket: null, refundCents: 700 },
      { ticket: null, refundCents: 1100 },
    ]);
    ok(await room.act(id, { intent: 'cancel', how: 'refund', shown: preview.refund.shown }));
    await room.settled(id);
    expect(await Promise.all([winner, loser, 2].map((index) => room.balance(ids[index])))).toEqual([
      before + 400,
      before + 700,
      before,
    ]);
    expect([await room.tickets(ids[winner]), await room.tickets(ids[loser])]).toEqual([[1100], []]);
  },
);

roomTest(
  'a later flight that is put off, and then cancelled, leaves a qualifier through',
  async (room) => {
    const id = await flights(room);
    const [userId] = await room.members(1);
    ok(await register(room, { tournamentId: id, userId, flight: 1 }));
    ok(await addBots(room, id, 2, 1));
    const player = arrive(room, id, userId);
    player.playBy(({ call }) => ({ type: call === 0 ? 'check' : 'fold' }));
    ok(await room.act(id, { intent: 'start-now' }));
    room.startWorkers();
    await expect.poll(() => statesOf(room, id), SLOW).toBe('over coming coming coming');

    const starts = async () => (await room.details(id)).days.slice(1).map((day) => day.startsAt);
    const moved = (await starts()).map((at) => at + 30 * HOUR_MS);
    ok(await room.act(id, { intent: 'set-next-start', startsAt: new Date(moved[0]) }));
    await expect.poll(starts).toEqual(moved);

    ok(await register(room, { tournamentId: id, userId, flight: 2 }));
    await playNextDay(room, id, 'over cancelled coming coming');
    expect(await readOwnEntry(room.db.sql, id, userId)).toMatchObject({ status: 'qualified' });
    await expect.poll(arrive(room, id, userId).seat).toMatchObject({ waitingFor: 'final-day' });
    expect(player.seat()).toMatchObject({ waitingFor: 'final-day' });
  },
);

roomTest('a satellite seats its winner in the flight that it feeds', async (room) => {
  const targetId = await flights(room);
  const terms = { type: 'SATELLITE', targetId, buyInCents: 550, startsAt: inHours(3) } as const;
  const refused = await createTournament(room, room.settings({ ...terms, targetFlight: 1 }));
  expect(refused.problems).toEqual({ targetId: 'The target must start after its satellite.' });
  const { id, players } = await gather(room, 2, { ...terms, targetFlight: 3 });
  room.startWorkers();
  for (const player of players) player.playBy(shove);
  await room.settled(id);
  await expect
    .poll(() => room.standings(targetId))
    .toMatchObject([{ status: 'waiting', flight: 3 }]);
});

roomTest(
  'a seeded bracket gives its byes to the top seeds, takes no more than it seats, and is drawn',
  async (room) => {
    const season = ok(
      await createSeason(room, room.adminId, {
        name: 'Spring',
        firstDay: '2026-01-01',
        lastDay: '2026-06-30',
      }),
    );
    const id = await room.event({
      format: 'shootout',
      seatsPerTable: 2,
      seedSeasonId: season.id,
      roundBreakSeconds: 0,
      lateRegSeconds: 600,
      actionSeconds: 600,
    });
    const ids = await room.fill(id, 3);
    for (const [index, playerId] of ids.entries()) {
      const adjustment = {
        id: randomUUID(),
        playerId,
        points: 100 * (index + 1),
        reason: 'A test',
      };
      ok(await adjustPoints(room, { adminId: room.adminId, seasonId: season.id }, adjustment));
    }
    const players = ids.map((playerId) => arrive(room, id, playerId));
    ok(await room.act(id, { intent: 'start-now' }));
    room.startWorkers();
    await expect.poll(players[2].seat).toMatchObject({ table: 1, waitingFor: 'next-round' });
    expect(await addBots(room, id, 2)).toMatchObject({ refusal: 'too-few-places' });

    for (const player of players) player.playBy(shove);
    await room.settled(id);
    const tables = await listRoundTables(room.db.sql, id, 32);
    expect(
      tables.map(({ round, players }) => [
        round,
        players.length,
        players.filter(({ won }) => won).length,
      ]),
    ).toEqual([
      [1, 1, 1],
      [1, 2, 1],
      [2, 2, 1],
    ]);
    expect(tables.flatMap(({ players }) => players.map(({ seed }) => seed)).slice(0, 4)).toEqual([
      1, 2, 3, 1,
    ]);
  },
);

roomTest(
  'those who go out in a round are told of their tie, and its winners that they are through',
  async (room) => {
    const { id, players } = await gather(room, 4, { format: 'shootout', seatsPerTable: 2 });
    room.startWorkers();
    for (const player of players) player.playBy(shove);
    await expect.poll(async () => (await room.details(id)).round?.waiting, SLOW).toBe(true);

    const event = await room.details(id);
    expect(statusOf(event).label).toBe('Round 2 to come');
    const headlines = (await room.standings(id)).map(
      (entry) => entryState(event, [entry], { roundTables: [] }).headline,
    );
    expect(headlines).toEqual([
      ...Array(2).fill('You are through to round 2'),
      ...Array(2).fill('You tied for 3rd of 4'),
    ]);
  },
);
