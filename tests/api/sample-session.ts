/** The session that docs/protocol.md shows, played on a real socket. */
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { eventTopic, seatTopic, tableTopic } from '../../live/protocol';
import { arrive, shove } from '../play/player';
import type { useApi } from './api-room';

export type Line = { sent: boolean; frame };

const BLOCK = /(?<=```text\n)[→←][^`]+(?=\n```)/;
const WIDTH = 110;

/** Two tokens play a heads-up hand, all-in before the flop. This is what one of them sends and hears. */
export async function playSession(api: ReturnType<typeof useApi>): Promise<Line[]> {
  const terms = { tokenPlay: true, actionSeconds: 600, disconnectSeconds: 600 };
  const id = await api.club.event({ ...terms, type: 'SNG', maxPlayers: 2, seatsPerTable: 2 });
  const [own, other] = await Promise.all(
    ['First bot', 'Second bot'].map(async (name) => {
      const playerId = await api.club.member(name);
      const token = await api.token(playerId);
      await api.ok(`POST /tournaments/${id}/registration`, { token });
      return { playerId, headers: { Authorization: `Bearer ${token}` } };
    }),
  );
  const opponent = arrive(api, id, other.playerId, other.headers);
  await expect.poll(() => opponent.table()?.occupants.length).toBe(2);
  opponent.playBy(shove);
  const table = tableTopic(id, opponent.table().number);

  const lines: Line[] = [];
  const socket = new WebSocket(api.socketUrl(), { headers: own.headers });
  onTestFinished(() => socket.terminate());
  function send(frame: object): void {
    lines.push({ sent: true, frame });
    socket.send(JSON.stringify(frame));
  }
  let hand: { hand: number; seat: number };

  return new Promise((resolve) => {
    socket.on('message', (data) => {
      const frame = JSON.parse(String(data));
      lines.push({ sent: false, frame });
      if (lines.length === 1) send({ type: 'watch', topic: eventTopic(id) });
      if (frame.type === 'snapshot' && frame.topic === eventTopic(id)) {
        send({ type: 'unwatch', topic: eventTopic(id) });
        send({ type: 'watch', topic: table });
      }
      // The first hand waits for this player, and is dealt once they watch their seat.
      if (frame.type === 'snapshot' && frame.topic === table) {
        send({ type: 'watch', topic: seatTopic(id) });
      }
      hand = frame.own ?? frame.state?.own ?? hand;
      const events = frame.events ?? [];
      const turn = events.findLast(({ type }) => type === 'turn')?.turn ?? frame.state?.turn;
      if (turn && turn.legal.seat === hand?.seat) {
        const command = {
          type: 'act',
          hand: hand.hand,
          turn: turn.number,
          action: shove(turn.legal),
        };
        send({ type: 'command', id: lines.length, tournamentId: id, command });
      }
      const heard = JSON.stringify(lines);
      if (heard.includes('"awarded"') && heard.includes('"ack"')) resolve([...lines]);
    });
  });
}

export function sessionIn(manual: string): Line[] {
  return (BLOCK.exec(manual)?.[0] ?? '')
    .split(/\n(?=[→←])/)
    .map((text) => ({ sent: text.startsWith('→'), frame: JSON.parse(text.slice(1)) }));
}

export function withSession(manual: string, lines: Line[]): string {
  const text = lines.map(({ sent, frame }) => wrap(`${sent ? '→' : '←'} ${JSON.stringify(frame)}`));
  return manual.replace(BLOCK, () => text.join('\n'));
}

/** Only before a key or an item, so that the JSON stays valid. */
function wrap(text: string): string {
  const rows = [''];
  for (const piece of text.split(/(?<=,)(?=["{])/)) {
    if ((rows.at(-1) + piece).length > WIDTH) rows.push('    ');
    rows.push(rows.pop() + piece);
  }
  return rows.join('\n');
}
