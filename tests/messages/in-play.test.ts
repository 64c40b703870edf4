import { expect, onTestFinished } from 'vitest';
import { connect } from '../../db/pool';
import { startWorkers } from '../../jobs/workers';
import { roomTest } from '../play/card-room';
import { arrive, nextTurn } from '../play/player';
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
    const players = ids.map((playerId) => arrive(room, id, playerId));

    const { db, bus, sealer, log } = room;
    const leaseDb = connect(room.url, { max: 1 });
    const sending = { db, settings: settingsWith() };
    const workers = startWorkers({ db, leaseDb, bus, sealer, log, pace: 0.05, outbox: sending });
    onTestFinished(() => workers.stop().then(leaseDb.close));

    const [asleep, awake] = await nextTurn(players);
    await awake.send({ type: 'sit-out' });
    const [called, left] = [asleep, awake].map((player) => devices[players.indexOf(player)]);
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

roomTest('the final table is posted from the commit that seats it', async (room) => {
  const id = await room.dueEvent({ seatsPerTable: 2, startingStack: 100 });
  const outbox = outboxOf(room);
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
});
