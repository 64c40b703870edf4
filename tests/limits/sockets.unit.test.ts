import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createLocalBus } from '../../live/bus';
import type { Admission } from '../../live/gateway/access';
import { createGateway } from '../../live/gateway/gateway';
import { ADDRESS_LIMITS, CHAT_LINES, MEMBER_LIMITS } from '../../live/gateway/limits';
import { CLOSE_SIGNED_OUT, HEARTBEAT_MS, SOCKET_PATH } from '../../live/protocol';
import { ACCESS_CHANGES, PERSONAL_NOTICES } from '../../live/subjects';
import { createLogger } from '../../runtime/log';
import { openSocket, type RawSocket } from '../secrecy/raw-socket';

// The clocks stand still, so no allowance fills again and no heartbeat comes unless a test says so.
beforeEach(() => vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

/** A gateway alone, on which a socket says for itself who and where it is. */
async function openGateway() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const bus = createLocalBus((error) => expect.unreachable(String(error)));
  const room = {
    bus,
    judge: async (admission: Admission) => admission,
    connections: promisify(server.getConnections.bind(server)),
    connect: (member = '', address = 'the club') =>
      openSocket(`ws://127.0.0.1:${server.address().port}${SOCKET_PATH}`, { member, address }),
    async connectMany(count: number, memberOf: (index: number) => string) {
      const sockets: RawSocket[] = [];
      while (sockets.length < count) sockets.push(await room.connect(memberOf(sockets.length)));
      return sockets;
    },
  };
  const gateway = createGateway({
    server,
    bus,
    log: createLogger('error'),
    authorize: ({ headers: { member, address } }) => {
      const viewer = member ? { playerId: member, name: member, muted: false } : null;
      return room.judge({ allowed: true, viewer, address });
    },
  });
  onTestFinished(() => gateway.close().then(() => void server.close()));
  return room;
}

/** Resolves once all that was sent before has been dealt with, to `unavailable` if still open. */
const probe = (socket: RawSocket) => socket.command(randomUUID(), { type: 'sit-in' });

test('a member has 20 sockets, wherever they are, and closing one frees its place', async () => {
  const room = await openGateway();
  const [first] = await room.connectMany(MEMBER_LIMITS.sockets, () => 'ann');
  await expect(room.connect('ann', 'home')).rejects.toThrow('429 You have 20 sockets open already');
  await room.connect('bob');
  first.socket.close();
  await expect.poll(() => room.connect('ann').then(probe)).toBe('unavailable');
});

test('the visitors at an address share a limit, which its members never meet', async () => {
  const room = await openGateway();
  await room.connectMany(ADDRESS_LIMITS.sockets, () => '');
  await expect(room.connect()).rejects.toThrow('429 You have 500 sockets open already');
  await room.connect('', 'home');
  await room.connectMany(ADDRESS_LIMITS.sockets + 1, (index) => `member ${index}`);
});

test('connecting over and over is refused for a while', async () => {
  const room = await openGateway();
  for (let opened = 0; opened < MEMBER_LIMITS.openings.burst; opened++) {
    const { socket, closed } = await room.connect('ann');
    socket.close();
    await closed;
  }
  await expect(room.connect('ann')).rejects.toThrow('429 You are connecting too often');
  vi.advanceTimersByTime(1000);
  await room.connect('ann');
});

test('more sockets give a member no more messages or chat', async () => {
  const room = await openGateway();
  const chat = { type: 'chat', table: 0, text: 'Hello' };
  const said = [];
  for (const socket of await room.connectMany(CHAT_LINES.burst + 1, () => 'ann')) {
    said.push(await socket.command(randomUUID(), chat));
  }
  expect(said).toEqual([...Array(CHAT_LINES.burst).fill('unavailable'), 'too-fast']);

  const answers = [];
  for (const each of await room.connectMany(6, () => 'bob')) {
    for (let sent = 1; sent < MEMBER_LIMITS.messages.burst / 5; sent++) each.socket.send('{}');
    answers.push(await probe(each));
  }
  expect(answers).toEqual([...Array(5).fill('unavailable'), 1008]);
});

test('pings, pongs and empty fragments count as a flood too', async () => {
  const room = await openGateway();
  const floods = [
    (socket) => socket.ping(),
    (socket) => socket.pong(),
    (socket) => socket.send('', { fin: false }),
  ].map(async (send, index) => {
    const { socket, closed } = await room.connect(`member ${index}`);
    for (let sent = 0; sent < 200; sent++) send(socket);
    return closed;
  });
  expect(await Promise.all(floods)).toEqual([1008, 1008, 1008]);
});

test('a client that stops reading is dropped, and one beside it misses nothing', async () => {
  const room = await openGateway();
  const [stalled, reader] = await room.connectMany(2, () => 'ann');
  for (const each of [stalled, reader]) {
    each.socket.send('{"type":"watch","topic":"me"}');
    await probe(each);
  }
  stalled.socket.pause();

  const notice = { type: 'seated', tournamentId: '', tournamentName: 'x'.repeat(100_000) } as const;
  let sent = 0;
  // The system's own buffers take some megabytes first.
  for (; sent < 1000 && (await room.connections()) === 2; sent++) {
    room.bus.publish(PERSONAL_NOTICES, { playerIds: ['ann'], notice });
    await reader.next(({ type }) => type === 'notice');
  }
  expect(await room.connections()).toBe(1);
  expect(await probe(reader)).toBe('unavailable');
  expect(reader.received.filter(({ type }) => type === 'notice')).toHaveLength(sent);
});

test('a sign-out while a socket is being let in still closes it', async () => {
  const room = await openGateway();
  room.judge = async (admission) => {
    room.judge = async () => ({ allowed: false });
    room.bus.publish(ACCESS_CHANGES, { playerId: 'ann' });
    return admission;
  };
  expect(await (await room.connect('ann')).closed).toBe(CLOSE_SIGNED_OUT);
});

test('a routine check that cannot be made sends nobody from their table', async () => {
  const room = await openGateway();
  const socket = await room.connect('ann');
  room.judge = vi.fn(() => Promise.reject(new Error('The database is away')));
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(room.judge).toHaveBeenCalled();
  expect(await probe(socket)).toBe('unavailable');
});
