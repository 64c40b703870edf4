import type WebSocket from 'ws';
import { reloadGapMs } from '../../app/shell/reload/reload-gap';
import { eventTopic, tableTopic, type ServerMessage, type Topic } from '../../live/protocol';
import type { Guest } from './crowd';
import type { Place } from './player';
import type { Member } from './seed';

/** Watches one table, and must be sent every update of it, in order. */
export function spectator(place: Place, id: string, table: number, { cookie }: Member): Guest {
  const { venue, meter } = place;
  const topic = tableTopic(id, table);
  const timing = meter.table(topic);
  timing.watched = true;
  return {
    url: venue.nextSocketUrl(),
    cookie,
    attend(socket) {
      const keepWatching = watch(socket, [eventTopic(id), topic, 'me']);
      let seq = 0;
      return (message: ServerMessage) => {
        keepWatching(message);
        if (message.type === 'snapshot' && message.topic === topic) seq = message.seq;
        if (message.type !== 'table' || seq === 0 || message.seq <= seq) return;
        if (message.seq !== ++seq) meter.fault('a spectator missed an update');
        if (message.events.some(({ type }) => type === 'acted')) meter.spectatorSawAction(timing);
      };
    },
  };
}

/** Has the event's page open, and loads it as often as that page ever does. */
export function reader(place: Place, id: string, entries: number, { cookie }: Member): Guest {
  const { venue, meter } = place;
  const gapMs = reloadGapMs(entries);
  return {
    url: venue.nextSocketUrl(),
    cookie,
    attend(socket) {
      const reload = (): void => {
        if (socket.readyState !== socket.OPEN) return;
        void meter.timePage(() => venue.load(`/fresh/tournaments/${id}`, cookie));
        setTimeout(reload, gapMs).unref();
      };
      socket.on('open', () => setTimeout(reload, gapMs * Math.random()).unref());
      return watch(socket, [eventTopic(id), 'lobby', 'me']);
    },
  };
}

/** Returns what to do with each message in order to go on watching. */
function watch(socket: WebSocket, topics: Topic[]): (message: ServerMessage) => void {
  const ask = (topic: Topic): void => socket.send(JSON.stringify({ type: 'watch', topic }));
  socket.on('open', () => topics.forEach(ask));
  return (message) => {
    if (message.type === 'stale') ask(message.topic);
  };
}
