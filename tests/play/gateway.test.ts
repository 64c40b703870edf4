import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { CLOSE_SIGNED_OUT } from '../../live/protocol';
import { ACCESS_CHANGES } from '../../live/subjects';
import { roomTest } from './card-room';
import { arrive, gather, nextTurn } from './player';

async function openSocket(url: string) {
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  const answers = [];
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    if (message.type !== 'heartbeat') answers.push(message);
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  async function ask(message: unknown) {
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    await expect.poll(() => answers.length, { interval: 2 }).toBe(1);
    return answers.pop();
  }
  return { socket, ask, closed };
}

const chatOf = (player) => player.received.flatMap(({ line }) => line?.text ?? []);

roomTest(
  'a message that is not understood gets the cause, and the socket lives on',
  async (room) => {
    const { ask } = await openSocket(room.socketUrl(await room.member()));
    const tournamentId = randomUUID();
    const act = { type: 'act', hand: 1, turn: 0, action: { type: 'fold' } };

    expect(await ask('{')).toEqual({ type: 'error', message: 'The message is not JSON.' });
    expect((await ask('null')).message).toMatch(/^message: /);
    expect((await ask({ type: 'watch', topic: 'table:x:1' })).message).toMatch(/^topic: expected/);
    expect(
      await ask({ type: 'command', id: 7, tournamentId, command: { ...act, turn: -1 } }),
    ).toMatchObject({ type: 'error', id: 7, message: expect.stringMatching(/^command\.turn: /) });
    expect(await ask({ type: 'command', id: 8, tournamentId, command: act })).toEqual({
      type: 'refused',
      id: 8,
      code: 'unavailable',
    });
    const topic = `event:${tournamentId}`;
    expect(await ask({ type: 'watch', topic })).toMatchObject({ topic, seq: 0, state: null });
  },
);

roomTest('a socket is refused, or closed, when it passes a limit', async (room) => {
  await expect(openSocket(room.socketUrl('banned'))).rejects.toThrow('403');
  await expect(openSocket(room.socketUrl().replace('socket', 'other'))).rejects.toThrow('404');

  const large = await openSocket(room.socketUrl());
  large.socket.send('x'.repeat(5000));
  expect(await large.closed).toBe(1009);

  const flood = await openSocket(room.socketUrl());
  for (let sent = 0; sent < 5000; sent++) flood.socket.send('{"type":"ping"}');
  expect(await flood.closed).toBe(1008);

  const greedy = await openSocket(room.socketUrl());
  const watch = () => greedy.ask({ type: 'watch', topic: `event:${randomUUID()}` });
  for (let topics = 0; topics < 40; topics++) expect((await watch()).type).toBe('snapshot');
  expect((await watch()).message).toBe('One socket may watch 40 topics at most.');
});

roomTest('signing out closes the member’s sockets, and nobody else’s', async (room) => {
  const [leaver, stayer] = await room.members(2);
  const gone = await openSocket(room.socketUrl(leaver));
  const still = await openSocket(room.socketUrl(stayer));
  room.sessions.delete(leaver);
  room.bus.publish(ACCESS_CHANGES, { playerId: null });
  expect(await gone.closed).toBe(CLOSE_SIGNED_OUT);
  expect((await still.ask('{')).type).toBe('error');
});

roomTest('a player is connected while any of their devices watches the seat', async (room) => {
  const { id, players } = await gather(room, 2);
  room.startWorkers();
  const [other, player] = await nextTurn(players);
  const connected = () =>
    other.table().occupants.find(({ playerId }) => playerId === player.playerId).connected;
  const phone = arrive(room, id, player.playerId);
  await expect.poll(() => phone.table()?.own).toEqual(player.table().own);

  player.client.close();
  expect(await phone.send({ type: 'sit-in' })).toBeNull();
  expect(connected()).toBe(true);
  phone.client.close();
  await expect.poll(connected).toBe(false);
});

roomTest('a player who is elsewhere in the room is told when it is their turn', async (room) => {
  const { id, players } = await gather(room, 2);
  room.startWorkers();
  const [first, second] = await nextTurn(players);
  const lobby = await openSocket(room.socketUrl(second.playerId));
  const notices = [];
  lobby.socket.on('message', (data) => notices.push(JSON.parse(String(data)).notice));
  lobby.socket.send('{"type":"watch","topic":"me"}');
  await lobby.ask('{');
  second.client.close();
  await expect.poll(() => first.table().occupants.every((p) => p.connected)).toBe(false);

  await first.send(first.command({ type: 'call' }));
  await expect
    .poll(() => notices)
    .toContainEqual({ type: 'your-turn', tournamentId: id, tournamentName: 'Friday' });
});

roomTest(
  'players are heard by all, spectators only by spectators, and the muted by nobody',
  async (room) => {
    const { id, players } = await gather(room, 2);
    room.startWorkers();
    const [player] = await nextTurn(players);
    const rail = arrive(room, id, await room.member());
    rail.watchTable(0);
    await expect.poll(rail.table).not.toBeNull();
    const say = (speaker, text) => speaker.send({ type: 'chat', table: 0, text });

    expect(await say(rail, 'he has it')).toBeNull();
    expect(await say(player, ' go\ud800od\n\u202eluck\u3164 <b> ')).toBeNull();
    await expect.poll(() => chatOf(rail)).toEqual(['he has it', 'good luck <b>']);
    await expect.poll(() => chatOf(player)).toEqual(['good luck <b>']);

    const burst = await Promise.all(Array.from({ length: 20 }, () => say(rail, 'again')));
    expect(burst).toContain('too-fast');

    room.sessions.set(player.playerId, { ...room.sessions.get(player.playerId), muted: true });
    room.bus.publish(ACCESS_CHANGES, { playerId: player.playerId });
    expect(await say(player, 'hello')).toBe('muted');
  },
);
