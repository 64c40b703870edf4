import type WebSocket from 'ws';
import type { Action, LegalActions } from '../../engine/hand/hand';
import type { TableEvent, TurnView } from '../../engine/tournament/views/table-view';
import {
  eventTopic,
  seatTopic,
  tableTopic,
  type ClientMessage,
  type ServerMessage,
} from '../../live/protocol';
import type { Meter } from './meter';

/**
 * Watches what the table page watches, and plays. It keeps no view of the table, since the crowd
 * shares two cores with the room.
 */
export function attendAsPlayer(
  socket: WebSocket,
  id: string,
  meter: Meter,
): (message: ServerMessage) => void {
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  let [table, seat, hand, commands] = [-1, 0, 0, 0];
  let answered = '';

  function onTurn({ number: turn, legal }: TurnView): void {
    if (legal.seat !== seat || answered === `${hand}:${turn}`) return;
    answered = `${hand}:${turn}`;
    const command = { type: 'act', hand, turn, action: choose(legal) } as const;
    meter.takeTurn(table, seat, () =>
      send({ type: 'command', id: ++commands, tournamentId: id, command }),
    );
  }

  function onEvent(event: TableEvent): void {
    if (event.type === 'hand-started') hand = event.hand;
    else if (event.type === 'acted') meter.sawAction(table, event.seat, seat);
    else if (event.type === 'turn') onTurn(event.turn);
    else if (event.type === 'presence' && event.seat === seat && event.sittingOut) meter.errors++;
  }

  socket.on('open', () => {
    for (const topic of [eventTopic(id), seatTopic(id), 'me'] as const)
      send({ type: 'watch', topic });
  });
  return (message) => {
    if (message.type === 'table') message.events.forEach(onEvent);
    else if (message.type === 'stale') send({ type: 'watch', topic: message.topic });
    else if (message.type === 'refused' || message.type === 'error') meter.errors++;
    else if (message.type === 'snapshot' && message.state) {
      const { state } = message;
      if ('entryId' in state && state.table !== null && state.table !== table) {
        [table, seat] = [state.table, state.seat ?? 0];
        send({ type: 'watch', topic: tableTopic(id, table) });
      } else if ('occupants' in state && state.hand && state.turn) {
        hand = state.hand.number;
        onTurn(state.turn);
      }
    }
  };
}

/** Hands of about fifteen actions, most of which see a flop. */
function choose({ call, raise }: LegalActions): Action {
  const roll = Math.random();
  if (raise && roll < 0.12) return { type: 'raise', to: raise.min };
  if (call === 0) return { type: 'check' };
  return { type: roll < 0.4 ? 'call' : 'fold' };
}
