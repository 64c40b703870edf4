import { describe, expect, onTestFinished } from 'vitest';
import { endAbandonedTransactions, readWorkers } from '../../db/play/workers';
import { connect } from '../../db/pool';
import { advanceBlinds } from '../../jobs/advance-blinds';
import type { SharingTimes } from '../../jobs/sharing';
import { startTournaments } from '../../jobs/start-tournaments';
import { startWorkers } from '../../jobs/workers';
import { Reach } from '../../live/reach';
import { eventTopic } from '../../live/protocol';
import { ACCESS_CHANGES, snapshots } from '../../live/subjects';
import { roomTest, type CardRoom } from '../play/card-room';
import { gather, nextTurn, shove } from '../play/player';
import { lacks } from '../support/programs';
import { startNats, type Nats } from './nats-server';

const TESTS = 'the tests of several workers';

/** A room whose gateway is on NATS. Each worker that joins it has a link of its own. */
function clusterTest(name: string, body: (room: CardRoom, nats: Nats) => Promise<void>) {
  let nats: Nats;
  const openBus = async () => (await (nats = await startNats()).join()).bus;
  roomTest(name, (room) => body(room, nats), openBus);
}

async function addWorker(
  room: CardRoom,
  nats: Nats,
  name: string,
  times: Partial<SharingTimes> = {},
) {
  const { bus, link } = await nats.join();
  const { db, sealer, log } = room;
  const leaseDb = connect(room.url, { max: 1 });
  const membership = {
    name,
    times: { settleMs: 0, unclaimedMs: Infinity, surplusMs: 0, ...times },
  };
  const { stop } = startWorkers({ db, leaseDb, bus, sealer, log, pace: 0, membership });
  onTestFinished(() => stop().then(() => leaseDb.close()));
  return { link, stop };
}

const sharesIn = (room: CardRoom) => async () => {
  const { workers } = await readWorkers(room.db.sql);
  return Object.fromEntries(
    workers.map((one) => [one.name, one.ready ? one.tournaments : 'cut off']),
  );
};

/** A hand in progress, on a worker that does only what the test tells it to. */
async function midHand(room: CardRoom, nats: Nats) {
  const { id, players } = await gather(room, 3);
  const { bus, link } = await nats.join();
  const reach = new Reach(bus);
  onTestFinished(() => reach.close());
  const { parts, hosts } = room.manualWorker({ bus, reach });
  await startTournaments(parts, hosts);
  const [host] = hosts.all();
  await expect.poll(() => host.t.connected.size).toBe(3);
  advanceBlinds(hosts);
  return { id, players: await nextTurn(players), bus, link, reach, hosts, host };
}

describe.skipIf(lacks('postgres', TESTS) || lacks('nats-server', TESTS))('several workers', () => {
  clusterTest(
    'share the events as workers come and go, and start and pay each once',
    async (room, nats) => {
      const shares = sharesIn(room);
      const events = [];
      for (let count = 0; count < 4; count++) events.push(await gather(room, 2));
      const first = await addWorker(room, nats, 'a');
      await expect.poll(shares).toEqual({ a: 4 });
      await addWorker(room, nats, 'b');
      await expect.poll(shares).toEqual({ a: 2, b: 2 });
      for (let count = 0; count < 2; count++) events.push(await gather(room, 2));
      await expect.poll(shares).toEqual({ a: 3, b: 3 });
      await first.stop();
      await expect.poll(shares).toEqual({ b: 6 });

      await addWorker(room, nats, 'c', { surplusMs: Infinity });
      for (const { players } of events) for (const player of players) player.playBy(shove);
      for (const { id } of events) await room.settled(id);
      expect(room.logged.filter(({ level }) => level === 'error')).toEqual([]);
    },
  );

  clusterTest('take over from one that alone is cut off from the bus', async (room, nats) => {
    const shares = sharesIn(room);
    const { players } = await gather(room, 2);
    const lonely = await addWorker(room, nats, 'a', { cutOffMs: 2000 });
    const [first] = await nextTurn(players);
    await addWorker(room, nats, 'b');
    await expect.poll(shares).toEqual({ a: 1, b: 0 });

    lonely.link.silence();
    await expect.poll(shares).toEqual({ a: 'cut off', b: 1 });
    expect(await first.send(first.command({ type: 'call' }))).toBeNull();
    lonely.link.mend();
    await expect.poll(shares).toEqual({ a: 0, b: 1 });
  });

  clusterTest(
    'a replaced host answers nothing, though it has not yet missed its lease',
    async (room, nats) => {
      const { id, bus, hosts } = await midHand(room, nats);
      bus.respond('hosted', async () => hosts.all().length);
      await expect.poll(() => room.bus.request('hosted', null)).toBe(1);
      await room.db.sql`update private.lease_terms set expires_at = now()`;
      // On the asker's own connection, so that no request can be ahead of the takeover.
      await room.manualWorker().hosts.adopt(id);
      expect(await room.bus.request('hosted', null)).toBe(0);
      const watch = { topic: eventTopic(id), playerId: null, gateway: 'test' };
      expect((await room.bus.request(snapshots(id), watch)).seq).toBeGreaterThanOrEqual(2e9);
    },
  );

  clusterTest(
    'play time stands still in an outage, and what the bus lost is made good',
    async (room, nats) => {
      const { players, link, reach, host } = await midHand(room, nats);
      const [first, second, leaver] = players;
      const admin = await nats.join();
      await expect.poll(() => host.t.progress.now).toBeGreaterThan(0);

      for (const each of [link, admin.link]) each.cut();
      await expect.poll(() => reach.isLost && !admin.bus.isConnected()).toBe(true);
      const stoppedAt = host.t.progress.now;
      const call = first.send(first.command({ type: 'call' }));
      leaver.client.close();
      room.sessions.set(second.playerId, { ...room.sessions.get(second.playerId), muted: true });
      admin.bus.publish(ACCESS_CHANGES, { playerId: second.playerId });
      await expect.poll(() => reach.silenceMs).toBeGreaterThanOrEqual(2000);
      expect([host.t.progress.now, host.t.connected.size]).toEqual([stoppedAt, 3]);

      for (const each of [link, admin.link]) each.mend();
      expect(await call).toBeNull();
      await expect
        .poll(() => [...host.t.connected].sort())
        .toEqual([first.playerId, second.playerId].sort());
      await expect.poll(() => second.received).toContainEqual({ type: 'stale', topic: 'me' });
      await expect.poll(() => second.send({ type: 'chat', table: 0, text: 'Hello' })).toBe('muted');
      await expect.poll(() => host.t.progress.now).toBeGreaterThan(stoppedAt);
    },
  );

  roomTest('end a transaction that a frozen process holds locks in, and no other', async (room) => {
    const id = await room.event();
    const server = connect(room.url, { max: 1, applicationName: 'shuffleup' });
    onTestFinished(server.close);
    const command = room.db.transaction(async (reading) => {
      await reading`select from tournaments`;
      const frozen = server.transaction(async (tx) => {
        await tx`select from tournaments where id = ${id} for no key update`;
        expect(await endAbandonedTransactions(room.db.sql, 600)).toBe(0);
        await expect.poll(() => endAbandonedTransactions(room.db.sql, 0)).toBe(1);
        await room.db.sql`update tournaments set name = 'Free again' where id = ${id}`;
      });
      await expect(frozen).rejects.toThrow(/connection|ECONNRESET/i);
    });
    await command;
    expect((await room.details(id)).name).toBe('Free again');
  });
});
