import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLocalBus } from '../../live/bus';
import { Courier, FEW } from '../../live/gateway/courier';
import { createGateway } from '../../live/gateway/gateway';
import { Heartbeats } from '../../live/gateway/heartbeats';
import { Peer } from '../../live/gateway/peer';
import { eventTopic, HEARTBEAT_MS, seatTopic, SOCKET_PATH, tableTopic } from '../../live/protocol';
import { batches, PERSONAL_NOTICES } from '../../live/subjects';
import { createLogger } from '../../runtime/log';
import { openSocket } from '../secrecy/raw-socket';

async function openGateway() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const bus = createLocalBus((error) => expect.unreachable(String(error)));
  const gateway = createGateway({
    server,
    bus,
    log: createLogger('error'),
    authorize: async ({ headers: { member } }) => {
      const viewer = { playerId: member, name: member, muted: false };
      return { allowed: true, viewer, address: 'here' };
    },
  });
  onTestFinished(() => gateway.close().then(() => void server.close()));

  async function watcher(member: string, topics: string[]) {
    const url = `ws://127.0.0.1:${server.address().port}${SOCKET_PATH}`;
    const socket = await openSocket(url, { member });
    for (const topic of topics) socket.socket.send(JSON.stringify({ type: 'watch', topic }));
    await socket.command(randomUUID(), { type: 'sit-in' });
    socket.received.length = 0;
    return socket;
  }
  return { bus, watcher };
}

const outbox = (flush) => ({ lanes: 0, writes: 0, turn: 0, flush });

function useFakeTime() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

test('a message arrives whole on either side of each size of frame', async () => {
  const { bus, watcher } = await openGateway();
  const ann = await watcher('ann', ['me']);
  const noticeOf = (tournamentName) => ({ type: 'seated', tournamentId: '', tournamentName });
  const bare = JSON.stringify({ type: 'notice', topic: 'me', notice: noticeOf('♠') });
  const notices = [125, 126, 127, 65_535, 65_536].map((bytes) =>
    noticeOf('♠' + 'x'.repeat(bytes - Buffer.byteLength(bare))),
  );
  for (const notice of notices) bus.publish(PERSONAL_NOTICES, { playerIds: ['ann'], notice });
  await expect.poll(() => ann.received.map(({ notice }) => notice)).toEqual(notices);
});

test('each of a crowd hears everything in order, however hurried each message is', async () => {
  const { bus, watcher } = await openGateway();
  const id = randomUUID();
  const [event, table] = [eventTopic(id), tableTopic(id, 1)];
  const crowd = await Promise.all(
    Array.from({ length: 2 * FEW }, (_, index) => watcher(`member ${index}`, [event, table])),
  );
  const own = [{ playerId: 'member 7', hand: { hand: 1 } }];
  const deliveries = [
    { message: { type: 'event', topic: event, seq: 1 } },
    { message: { type: 'table', topic: table, seq: 2 } },
    { message: { type: 'table', topic: table, seq: 3 }, own },
    { message: { type: 'event', topic: event, seq: 4 } },
  ];
  bus.publish(batches(id), { number: 1, deliveries });

  await expect
    .poll(() => crowd.map(({ received }) => received.flatMap(({ seq }) => seq ?? [])))
    .toEqual(crowd.map(() => [1, 2, 3, 4]));
  expect(crowd.filter(({ received }) => received.some(({ own }) => own))).toEqual([crowd[7]]);
});

test('a player is written to ahead of a crowd, which is served a few at a time', () => {
  useFakeTime();
  const courier = new Courier();
  const written = [];
  for (let index = 0; index < 1000; index++) {
    courier.deliver(
      outbox(() => written.push('spectator')),
      'in-turn',
    );
  }
  vi.advanceTimersByTime(5);
  const player = outbox(() => written.push('player'));
  courier.deliver(player, 'now');
  courier.deliver(player, 'now');
  vi.runAllTimers();
  expect(written.indexOf('player')).toBe(100);
  expect(written).toHaveLength(1001);
});

test('under a load the players to act hear first, and the other seats within 500 ms', () => {
  useFakeTime();
  const courier = new Courier();
  const written = [];
  const send = (count, urgency) => {
    for (let index = 0; index < count; index++) {
      courier.deliver(
        outbox(() => written.push(urgency)),
        urgency,
      );
    }
  };
  send(8, 'soon');
  send(1, 'now');
  vi.advanceTimersToNextTimer();
  expect(written.splice(0)).toEqual(['now', ...Array(8).fill('soon')]);

  // Each turn of the event loop takes 50 ms, and always has more players to act.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const countOf = (urgency) => written.filter((each) => each === urgency).length;
  send(10_000, 'soon');
  send(5000, 'now');
  const soonAfterTurn = Array.from({ length: 10 }, (_, turn) => {
    clock.mockReturnValue(50 * (turn + 1));
    vi.advanceTimersToNextTimer();
    return countOf('soon');
  });
  expect([written[0], countOf('now')]).toEqual(['now', 3000]);
  expect(soonAfterTurn).toEqual([50, 100, 150, 200, 250, 300, 350, 400, 450, 10_000]);
});

test('under a load a seat gets two updates in one write, and is never further behind', () => {
  useFakeTime();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const courier = new Courier();
  for (let index = 0; index < 10_000; index++)
    courier.deliver(
      outbox(() => undefined),
      'soon',
    );
  const seat = outbox(vi.fn());
  // An update and its `ack` come together.
  const writesAfterNews = Array.from({ length: 4 }, () => {
    courier.deliver(seat, 'soon');
    courier.deliver(seat, 'soon');
    vi.advanceTimersToNextTimer();
    return seat.flush.mock.calls.length;
  });
  expect(writesAfterNews).toEqual([0, 1, 1, 2]);
});

test('a routine summary reaches a crowd with their table’s next update, or after its wait', async () => {
  const { bus, watcher } = await openGateway();
  const id = randomUUID();
  const [event, table] = [eventTopic(id), tableTopic(id, 1)];
  const seat = await watcher('seat', [event, table]);
  const others = await Promise.all(
    Array.from({ length: FEW }, (_, index) => watcher(`member ${index}`, [event])),
  );
  const heardBy = ({ received }) => received.flatMap(({ seq }) => seq ?? []);
  const summary = (seq, mayWaitMs) => ({
    message: { type: 'event', topic: event, seq },
    mayWaitMs,
  });
  const update = { message: { type: 'table', topic: table, seq: 2 } };
  const sendFrame = vi.spyOn(Peer.prototype, 'sendFrame');
  onTestFinished(() => sendFrame.mockRestore());

  bus.publish(batches(id), { number: 1, deliveries: [] });
  await expect.poll(() => seat.received.map(({ type }) => type)).toContain('stale');
  sendFrame.mockClear();
  bus.publish(batches(id), { number: 2, deliveries: [summary(1, 600_000), update] });
  expect(sendFrame.mock.contexts.map(({ playerId }) => playerId)).toEqual(['seat']);
  await expect.poll(() => heardBy(seat)).toEqual([1, 2]);
  expect(seat.received.find(({ type }) => type === 'event').serverTime).toBeTypeOf('number');

  const sendWaiting = vi.spyOn(Peer.prototype, 'sendWaiting');
  onTestFinished(() => sendWaiting.mockRestore());
  bus.publish(batches(id), { number: 3, deliveries: [summary(3, 20)] });
  await expect.poll(() => others.map(heardBy)).toEqual(others.map(() => [1, 3]));
  // Not left to their heartbeats.
  expect(sendWaiting.mock.calls.filter(([urgency]) => urgency === 'in-turn')).toHaveLength(FEW + 1);
});

test('a socket that waits in several lanes gets one write, and can then wait again', () => {
  useFakeTime();
  const courier = new Courier();
  const seat = outbox(vi.fn());
  for (const urgency of ['in-turn', 'soon', 'now']) courier.deliver(seat, urgency);
  vi.runAllTimers();
  expect(seat.flush).toHaveBeenCalledTimes(1);
  for (const [index, urgency] of ['in-turn', 'soon', 'now'].entries()) {
    courier.deliver(seat, urgency);
    vi.runAllTimers();
    expect(seat.flush).toHaveBeenCalledTimes(2 + index);
  }
});

test('one of a crowd whose table’s update is on its way gets both in that write', () => {
  useFakeTime();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  // The event loop is so busy that its timers come round before the players' turn.
  const turns = [];
  vi.spyOn(globalThis, 'setImmediate').mockImplementation((turn) => turns.push(turn));
  onTestFinished(() => vi.restoreAllMocks());
  const courier = new Courier();
  const [seat, spectator] = [outbox(vi.fn()), outbox(vi.fn())];
  const writes = () => [seat, spectator].map(({ flush }) => flush.mock.calls.length);
  courier.deliver(seat, 'in-turn');
  courier.deliver(spectator, 'in-turn');
  courier.deliver(seat, 'soon');
  vi.runAllTimers();
  expect(writes()).toEqual([0, 1]);
  for (const turn of turns) turn();
  expect(writes()).toEqual([1, 1]);
});

test('of a hundred tables that are told at once, whoever is to act hears ahead of the rest', async () => {
  const { bus, watcher } = await openGateway();
  const id = randomUUID();
  const tables = Array.from({ length: 100 }, (_, number) => tableTopic(id, number));
  await Promise.all(tables.map((topic, index) => watcher(`${index}`, [topic, seatTopic(id)])));
  const flush = vi.spyOn(Peer.prototype, 'flush');
  onTestFinished(() => flush.mockRestore());
  bus.publish(batches(id), { number: 1, deliveries: [] });
  await expect.poll(() => new Set(flush.mock.contexts).size).toBe(100);
  flush.mockClear();

  const deliveries = tables.map((topic) => ({ message: { type: 'table', topic, seq: 1 } }));
  Object.assign(deliveries[99], { toAct: '99' });
  bus.publish(batches(id), { number: 2, deliveries });
  await expect.poll(() => new Set(flush.mock.contexts).size).toBe(100);
  const order = flush.mock.contexts.map(({ playerId }) => playerId);
  expect(order.indexOf('99')).toBeLessThan(FEW);
});

test('a hand of one’s own can take an update into the next size of frame', async () => {
  const { bus, watcher } = await openGateway();
  const id = randomUUID();
  const topic = tableTopic(id, 1);
  const ann = await watcher('ann', [topic]);
  const hand = { name: '♠'.repeat(20) };
  const updates = [0, 200, 65_420, 70_000].map((bytes) => {
    return { type: 'table', topic, seq: 1, events: ['x'.repeat(bytes)] };
  });
  const deliveries = updates.map((message) => ({ message, own: [{ playerId: 'ann', hand }] }));
  bus.publish(batches(id), { number: 1, deliveries });
  await expect
    .poll(() => ann.received.filter(({ type }) => type === 'table'))
    .toEqual(updates.map((update) => ({ ...update, own: hand })));
});

function heartbeatsOf(count) {
  useFakeTime();
  const heartbeats = new Heartbeats((peer) => peer.beatsAt.push(performance.now()));
  onTestFinished(() => heartbeats.stop());
  const peers = Array.from({ length: count }, () => ({
    alive: true,
    beatsAt: [],
    sendWaiting: vi.fn(),
  }));
  for (const peer of peers) heartbeats.add(peer);
  return { heartbeats, peers };
}

test('every socket gets one heartbeat in its period, and few get it at once', () => {
  const { heartbeats, peers } = heartbeatsOf(1001);
  const gone = peers.pop();
  heartbeats.delete(gone);
  vi.advanceTimersByTime(2 * HEARTBEAT_MS);
  const times = peers.map(({ beatsAt }) => beatsAt);
  expect(times.map((beats) => [beats.length, beats[1] - beats[0]])).toEqual(
    times.map(() => [2, HEARTBEAT_MS]),
  );
  expect(new Set(times.map(([first]) => first)).size).toBe(200);
  expect(gone.beatsAt).toEqual([]);
});

test('a heartbeat goes early with other news, but never late, nor to one who owes an answer', () => {
  const { heartbeats, peers } = heartbeatsOf(2);
  const [busy, owing] = peers;
  owing.alive = false;
  // A socket that has just opened has just had one.
  heartbeats.beatIfNearlyDue(busy);
  expect(busy.beatsAt).toEqual([]);
  for (let update = 0; update < 30; update++) {
    vi.advanceTimersByTime(2000);
    for (const peer of peers) heartbeats.beatIfNearlyDue(peer);
  }
  const gapsOf = ({ beatsAt }) => beatsAt.slice(1).map((at, index) => at - beatsAt[index]);
  expect(gapsOf(busy)).toEqual([7950, ...Array(6).fill(8000)]);
  expect(busy.sendWaiting).toHaveBeenCalledTimes(1);
  expect(gapsOf(owing)).toEqual(Array(5).fill(HEARTBEAT_MS));

  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(gapsOf(busy).at(-1)).toBe(HEARTBEAT_MS);
});
