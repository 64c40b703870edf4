import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import type { Action, LegalActions } from '../../engine/hand/hand';
import { createLiveClient } from '../../live/client/client';
import {
  eventTopic,
  seatTopic,
  tableTopic,
  type ClientMessage,
  type ServerMessage,
} from '../../live/protocol';
import { strangeFrames } from '../upgrade/releases';
import type { CardRoom } from './card-room';
import { frameFaults } from './frame-schema';

export type Player = ReturnType<typeof arrive>;
type Policy = (legal: LegalActions) => Action;

export const checkOrCall: Policy = ({ call }) => ({ type: call === 0 ? 'check' : 'call' });
export const shove: Policy = (legal) =>
  legal.raise ? { type: 'raise', to: legal.raise.max } : checkOrCall(legal);

/** The product's own client on a real socket. A member follows their seat, as the page does. */
export function arrive(
  room: Pick<CardRoom, 'socketUrl'>,
  id: string,
  playerId?: string,
  headers = {},
) {
  const received: ServerMessage[] = [];
  const sent: ClientMessage[] = [];
  class Recording extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
      this.on('message', (data) => received.push(JSON.parse(String(data))));
    }
    override send(text: string) {
      sent.push(JSON.parse(text));
      super.send(text);
    }
  }
  const client = createLiveClient({ url: room.socketUrl(playerId), WebSocket: Recording });
  onTestFinished(() => {
    client.close();
    // A program that was written for a release is promised only hold'em.
    if (JSON.stringify(received).includes('"game":"omaha')) return;
    expect(strangeFrames(received).slice(0, 3)).toEqual([]);
    expect(frameFaults('ServerMessage', received, { exact: true }).slice(0, 3)).toEqual([]);
    // Some tests send a bad command on purpose.
    const done = new Set(received.map((frame) => frame.type === 'ack' && frame.id));
    const taken = sent.filter((frame) => frame.type !== 'command' || done.has(frame.id));
    expect(frameFaults('ClientMessage', taken).slice(0, 3)).toEqual([]);
  });
  let watching: { number: number; stop: () => void } | null = null;
  let policy: Policy | null = null;
  let answered = '';

  const player = {
    playerId,
    client,
    received,
    summary: () => client.read(eventTopic(id)).state?.summary,
    seat: () => client.read(seatTopic(id)).state,
    table: () => watching && client.read(tableTopic(id, watching.number)).state,
    isToAct: () => Boolean(player.table()?.own?.seat === (player.table()?.turn?.legal.seat ?? -1)),
    send: (command) => client.send(id, command),

    watchTable(number: number) {
      if (watching?.number === number) return;
      watching?.stop();
      watching = { number, stop: client.watch(tableTopic(id, number), playIfDue) };
    },

    /** The command for this action in the turn that the player now sees. */
    command(action: Action) {
      const { hand, turn } = player.table();
      return { type: 'act', hand: hand.number, turn: turn.number, action } as const;
    },

    /** Plays every turn from now on. */
    playBy(next: Policy) {
      policy = next;
      playIfDue();
    },
  };

  function playIfDue() {
    if (!policy || !player.isToAct()) return;
    const command = player.command(policy(player.table().turn.legal));
    const turn = `${command.hand}:${command.turn}`;
    if (turn === answered) return;
    answered = turn;
    void player.send(command).then((refusal) => {
      if (refusal === 'paused') answered = '';
    });
  }

  client.watch(eventTopic(id), playIfDue);
  client.watch('me', () => {});
  if (playerId) {
    client.watch(seatTopic(id), () => {
      if (player.seat()?.table != null) player.watchTable(player.seat().table);
    });
  }
  return player;
}

/** Waits until they all see the same turn, and gives whose it is, and then the others. */
export async function nextTurn(players: Player[]): Promise<Player[]> {
  const seen = () =>
    new Set(players.map((p) => `${p.table()?.hand?.number}:${p.table()?.turn?.number}`)).size;
  await expect.poll(() => seen() === 1 && players.some((player) => player.isToAct())).toBe(true);
  return players.toSorted((a, b) => Number(b.isToAct()) - Number(a.isToAct()));
}

/** A one-table event whose players have registered and are waiting at their seats. */
export async function gather(room: CardRoom, count: number, settings = {}) {
  // Not due until they are all in, or a worker that is running would call it off as short.
  const startsAt = settings.type === 'SNG' ? null : new Date(Date.now() + 600_000);
  const id = await room.event({ startsAt, actionSeconds: 600, ...settings });
  const players = (await room.fill(id, count)).map((playerId) => arrive(room, id, playerId));
  await room.db.sql`update tournaments set starts_at = now() where id = ${id} and type <> 'SNG'`;
  return { id, players };
}
