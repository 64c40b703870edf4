import type { Bus } from '../bus';
import { isTalk, type ClientMessage, type CommandRefusal } from '../protocol';
import { playerCommands } from '../subjects';
import { parseMessage } from './messages';
import type { Peer } from './peer';
import type { Topics } from './topics';

/** Stores a line of an event's chat and announces it, or gives the reason why not. */
export type SayInEvent = (
  tournamentId: string,
  playerId: string,
  text: string,
) => Promise<CommandRefusal | null>;

interface Outlets {
  topics: Topics;
  bus: Bus;
  sayInEvent: SayInEvent;
}

/** Does what one frame from a client asks. */
export async function dispatch(text: string, peer: Peer, outlets: Outlets): Promise<void> {
  const { topics } = outlets;
  const parsed = parseMessage(text);
  if ('problem' in parsed) {
    return peer.send({ type: 'error', message: parsed.problem, id: parsed.id });
  }

  const { message } = parsed;
  switch (message.type) {
    case 'watch':
      return topics.watch(peer, message.topic);
    case 'unwatch':
      return topics.unwatch(peer, message.topic);
    case 'ping':
      return peer.sendFrame(topics.heartbeatFor(peer));
    case 'command': {
      const code = await forward(message, peer, outlets);
      if (code) return peer.send({ type: 'refused', id: message.id, code });
      // It travels with the update that shows the action to the rest of the table.
      peer.send({ type: 'ack', id: message.id }, 'soon');
    }
  }
}

async function forward(
  { tournamentId, command }: Extract<ClientMessage, { type: 'command' }>,
  peer: Peer,
  { bus, sayInEvent }: Outlets,
): Promise<CommandRefusal | null> {
  const { viewer } = peer;
  if (!viewer) return 'not-signed-in';
  if (peer.seatOwner === null) return 'not-for-token';
  if (isTalk(command)) {
    if (viewer.muted) return 'muted';
    if (!peer.client.mayChat()) return 'too-fast';
  }
  if (command.type === 'event-chat') return sayInEvent(tournamentId, viewer.playerId, command.text);
  const from = { playerId: viewer.playerId, name: viewer.name, byToken: peer.byToken };
  const outcome = await bus.request(playerCommands(tournamentId), { from, command });
  return outcome ? outcome.refusal : 'unavailable';
}
