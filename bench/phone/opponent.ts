import WebSocket from 'ws';
import type { Action, LegalActions } from '../../engine/hand/hand';
import type { TableView } from '../../engine/tournament/views/table-view';
import { createLiveClient } from '../../live/client/client';
import { eventTopic, seatTopic, SOCKET_PATH, tableTopic } from '../../live/protocol';
import type { Member } from '../live/seed';

/** Null leaves the turn unanswered until `Opponent.play` is called again. */
export type Style = (legal: LegalActions, table: TableView) => Action | null;

export interface Opponent {
  table: () => TableView | null;
  /** Takes the turn, if it is theirs. */
  play: () => void;
  leave: () => void;
}

/** A player on the browser's own client, who follows their seat from table to table. */
export function seatOpponent(url: string, id: string, { cookie }: Member, style: Style): Opponent {
  class SignedIn extends WebSocket {
    constructor(address: string) {
      super(address, { headers: { cookie } });
    }
  }
  const socketUrl = url.replace(/^http/, 'ws') + SOCKET_PATH;
  const client = createLiveClient({ url: socketUrl, WebSocket: SignedIn });
  let watched: { table: number; stop: () => void } | undefined;
  let answered = '';

  const table = (): TableView | null =>
    watched ? client.read(tableTopic(id, watched.table)).state : null;

  function play(): void {
    const view = table();
    const seat = client.read(seatTopic(id)).state;
    const paused = client.read(eventTopic(id)).state?.summary.pause !== null;
    if (paused || seat?.status !== 'playing' || !view?.hand || !view.turn) return;
    const [hand, turn] = [view.hand.number, view.turn.number];
    if (view.turn.legal.seat !== seat.seat || answered === `${hand}:${turn}`) return;
    const action = style(view.turn.legal, view);
    if (!action) return;
    answered = `${hand}:${turn}`;
    void client.send(id, { type: 'act', hand, turn, action });
  }

  client.watch(eventTopic(id), play);
  client.watch(seatTopic(id), () => {
    const number = client.read(seatTopic(id)).state?.table ?? null;
    if (number === null || number === watched?.table) return;
    watched?.stop();
    watched = { table: number, stop: client.watch(tableTopic(id, number), play) };
  });
  return { table, play, leave: client.close };
}
