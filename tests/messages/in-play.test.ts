import { expect, onTestFinished } from 'vitest';
import { register } from '../../club/entries/register';
import { connect } from '../../db/pool';
import { presentDay } from '../../engine/event/flights';
import { sumOf } from '../../engine/prizes/apportion';
import { startWorkers } from '../../jobs/workers';
import { inHours, ok } from '../db/club';
import { roomTest } from '../play/card-room';
import { arrive } from '../play/player';
import { outboxOf, settingsWith } from './rig';

roomTest(
  'a player whose clock runs out is called back, while a chat hangs and play goes on',
  async (room) => {
    const outbox = outboxOf(room);
    const [chat, host] = [await outbox.destination('discord'), await outbox.standIn()];
    chat.replies.push('hang');
    const id = await room.dueEvent({ actionSeconds: 1, timeBankSeconds: 0, startingStack: 1e9 });
    const ids = await room.fill(id, 2);
    const devices = [await outbox.device(host, ids[0]), await outbox.device(host, ids[1])];
    const awake = arrive(room, id, ids[1]);

    const { db, bus, sealer, log } = room;
    const leaseDb = connect(room.url, { max: 1 });
    const sending = { db, settings: settingsWith() };
    const workers = startWorkers({ db, leaseDb, bus, sealer, log, pace: 0.05, outbox: sending });
    onTestFinished(() => workers.stop().then(leaseDb.close));

    // Play waits for the other player, so no clock runs before this one has chosen to sit out.
    await expect.poll(() => awake.send({ type: 'sit-out' })).toBeNull();
    const asleep = arrive(room, id, ids[0]);
    const [called, left] = devices;
    await expect
      .poll(() => called.titles().sort())
      .toEqual(['Friday has started', 'You are blinding out of Friday']);
    expect(called.shown().map(({ path }) => path)).toEqual(
      Array(2).fill(`/tournaments/${id}/play`),
    );

    // Hand after hand is folded for both, and neither hears of it again.
    const played = async () => (await room.details(id)).handsPlayed;
    const sofar = await played();
    await expect.poll(played).toBeGreaterThan(sofar + 2);
    expect(left.titles()).toEqual(['Friday has started']);
    expect(await db.sql`select user_ids from private.messages where kind = 'blinding-out'`).toEqual(
      [{ userIds: [asleep.playerId] }],
    );
    expect(workers.health().ok).toBe(true);
    chat.stop();
  },
);

roomTest(
  'the final table is posted from the commit that seats it, and the results with bounties',
  async (room) => {
    const id = await room.dueEvent({ seatsPerTable: 2, startingStack: 100, bountyCents: 400 });
    const outbox = outboxOf(room);
    const chat = await outbox.destination('telegram', { kinds: ['results'] });
    const hook = await outbox.destination('webhook');
    await room.act(id, { intent: 'add-bots', count: 4 });
    room.startWorkers();
    await room.settled(id);
    await outbox.flush();
    const events = hook.taken.map(({ json }) => [json.type, json.data.players?.length]);
    expect(events).toEqual([
      ['tournament.started', undefined],
      ['tournament.final_table', 2],
      ['tournament.completed', 4],
    ]);
    expect(sumOf(hook.taken[2].json.data.players.map((player) => player.bounties_cents))).toBe(
      1600,
    );
    expect(chat.taken[0].json.text).toMatch(/^1st: .*, 24 credits and \d+ credits in bounties$/m);
  },
);

roomTest('each day of an event with flights is told to those who are in that day', async (room) => {
  const levels = [1, 2].map((level) => ({
    level,
    small: 5,
    big: 10,
    ante: 0,
    duration: level === 1 ? 1 / 60 : 60,
  }));
  const laterStarts = [1, 2].map((day) => ({ day, time: '20:00' }));
  const id = await room.event({
    format: 'flights',
    flightLevels: 1,
    laterStarts,
    structureId: await room.structure(levels),
    actionSeconds: 600,
  });
  const outbox = outboxOf(room);
  const host = await outbox.standIn();
  const devices = [];
  for (const flight of [1, 2]) {
    const userId = await room.member();
    ok(await register(room, { tournamentId: id, userId, flight }));
    devices.push(await outbox.device(host, userId));
    arrive(room, id, userId).playBy(({ call }) => ({ type: call === 0 ? 'check' : 'fold' }));
  }
  await room.act(id, { intent: 'add-bots', count: 1, flight: 1 });
  await outbox.startsIn(id, 10);
  const heard = async () => {
    await outbox.flush();
    return devices.map((device) =>
      device.titles().filter((title) => !title.includes('has started')),
    );
  };
  const first = 'Flight 1 of Friday starts in 10 minutes';
  expect(await heard()).toEqual([[first], []]);

  await room.db.sql`update tournaments set starts_at = now() where id = ${id}`;
  room.startWorkers();
  const startNext = (minutes: number) =>
    room.act(id, { intent: 'set-next-start', startsAt: minutes ? inHours(minutes / 60) : null });
  const waitingFor = (stage: number) =>
    expect
      .poll(async () => presentDay((await room.details(id)).days))
      .toMatchObject({ number: stage, state: 'coming' });
  await waitingFor(2);
  ok(await startNext(10));
  const second = 'Flight 2 of Friday starts in 10 minutes';
  expect(await heard()).toEqual([[first], [second]]);
  ok(await startNext(0));
  await waitingFor(0);
  ok(await startNext(10));
  expect(await heard()).toEqual([
    [first, 'The final day of Friday starts in 10 minutes'],
    [second, 'Flight 2 of Friday is cancelled'],
  ]);
});
