import type { Bus } from '../bus';
import type { ClientMessage, CommandRefusal } from '../protocol';
import { playerCommands } from '../subjects';
import { parseMessage } from './messages';
import type { Peer } from './peer';
import type { Topics } from './topics';

/** Does what one frame from a client asks. */
export async function dispatch(text: string, peer: Peer, topics: Topics, bus: Bus): Promise<void> {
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
      return topics.sendHeartbeat(peer);
    case 'command': {
      const code = await forward(message, peer, bus);
      peer.send(code ? { type: 'refused', id: message.id, code } : { type: 'ack', id: message.id });
    }
  }
}

async function forward(
  { tournamentId, command }: Extract<ClientMessage, { type: 'command' }>,
  peer: Peer,
  bus: Bus,
): Promise<CommandRefusal | null> {
  const { viewer } = peer;
  if (!viewer) return 'not-signed-in';
  if (peer.seatOwner === null) return 'not-for-token';
  if (command.type === 'chat') {
    if (viewer.muted) return 'muted';
    if (!peer.client.mayChat()) return 'too-fast';
  }
  const from = { playerId: viewer.playerId, name: viewer.name, byToken: peer.byToken };
  const outcome = await bus.request(playerCommands(tournamentId), { from, command });
  return outcome ? outcome.refusal : 'unavailable';
}
