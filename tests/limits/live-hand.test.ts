import fc from 'fast-check';
import { expect, onTestFinished, vi } from 'vitest';
import { SOCKET_MESSAGES } from '../../live/gateway/limits';
import { roomTest } from '../play/card-room';
import { checkOrCall, gather, nextTurn, shove } from '../play/player';
import { openSocket } from '../secrecy/raw-socket';
import { draw, garbled, ROUNDS, spoiled } from './bad-input';

/** Few enough that a socket which sends them all at once is within its limit. */
const FRAMES_PER_TURN = 60;

roomTest('no frame from a player in a live hand upsets the room or the hand', async (room) => {
  const { id, players } = await gather(room, 3, { startingStack: 1_000_000 });
  room.startWorkers();
  const answers = new Set<string>();

  for (let turn = 0; turn < 6; turn++) {
    const [player] = await nextTurn(players);
    const { hand, turn: number } = player.command({ type: 'fold' });
    const commands = [
      { type: 'act', hand, turn: number, action: { type: 'raise', to: 1 } },
      { type: 'show', hand },
      { type: 'chat', table: 0, text: 'Hello' },
      { type: 'sit-in' },
    ];
    const messages = [
      ...commands.map((command) => ({ type: 'command', id: 0, tournamentId: id, command })),
      ...['watch', 'unwatch'].map((type) => ({ type, topic: `table:${id}:0` })),
    ];
    const frame = fc.oneof(
      ...messages.map((message) => spoiled(message).map((bad) => JSON.stringify(bad) ?? '')),
      ...messages.map((message) => garbled(JSON.stringify(message))),
      fc.uint8Array(),
    );
    const frames = draw(frame, FRAMES_PER_TURN, `turn ${turn}`).filter(
      (each) => each.length < 1000,
    );

    for (let round = 0; round < ROUNDS; round++) {
      // A longer search would pass the player's own limit.
      const sender = round === 0 ? player.playerId : await room.member();
      const { socket, received, command } = await openSocket(room.socketUrl(sender));
      for (const message of messages) socket.send(JSON.stringify(message));
      for (const each of frames.splice(0, FRAMES_PER_TURN)) socket.send(each);
      socket.send('['.repeat(4000));
      expect(await command(id, { type: 'show', hand: 0 })).toBeTypeOf('string');
      for (const { type, code } of received) answers.add(String(code ?? type));
    }
    // Refused as too late if one of the frames happened to be a legal move.
    const move = { ...player.command({ type: 'fold' }), hand, turn: number };
    expect(await player.send(move)).toBeOneOf([null, 'turn-over']);
  }
  expect([...answers]).toEqual(expect.arrayContaining(['error', 'raise-too-small', 'turn-over']));

  for (const player of players) player.playBy(shove);
  expect(await room.settled(id)).toMatchObject({ status: 'completed' });
  expect(room.logged).toEqual([]);
});

roomTest(
  'a flood at one table reaches the host only as far as its limit, and another plays on',
  async (room) => {
    const { id, players } = await gather(room, 4, { seatsPerTable: 2 });
    room.startWorkers();
    await expect.poll(() => players.filter((player) => player.isToAct())).toHaveLength(2);
    const [flooder, other] = players.filter((player) => player.isToAct());
    const move = other.command(checkOrCall(other.table().turn.legal));

    const flood = await openSocket(room.socketUrl(flooder.playerId));
    // The allowance does not fill again, however slow the machine.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    const frame = { type: 'command', id: 1, tournamentId: id, command: { type: 'sit-in' } };
    for (let sent = 0; sent < 20_000; sent++) flood.socket.send(JSON.stringify(frame));
    const request = vi.spyOn(room.bus, 'request');

    expect(await other.send(move)).toBeNull();
    expect(await flood.closed).toBe(1008);
    const asked = request.mock.calls.map(([, message]) => message.command?.type);
    expect(asked).toContain('act');
    expect(asked.filter((type) => type === 'sit-in')).toSatisfy(
      ({ length }) => length > 0 && length <= SOCKET_MESSAGES.burst,
    );
    expect(room.logged).toEqual([]);
  },
);
