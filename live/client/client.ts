import type { SeatView } from '../../engine/tournament/views/summary-view';
import type { TableView } from '../../engine/tournament/views/table-view';
import {
  isPlayTopic,
  tournamentOf,
  type EventState,
  type EventTopic,
  type PlayTopic,
  type SeatTopic,
  type ServerMessage,
  type TableTopic,
  type Topic,
} from '../protocol';
import { createClocks, type Clocks } from './clocks';
import { createCommands, type Commands } from './commands';
import { openConnection, type ConnectionOptions, type ConnectionStatus } from './connection';
import { createListeners } from './listeners';
import { NOT_LOADED, Replica, type Live } from './replica';

export type StateOf<T extends PlayTopic> = T extends EventTopic
  ? EventState
  : T extends TableTopic
    ? TableView
    : T extends SeatTopic
      ? SeatView
      : never;

/** An update once it is applied, a chat line or a notice. Null is a fresh snapshot. */
export type TopicListener = (message: ServerMessage | null) => void;

export interface LiveClient extends Pick<Clocks, 'playNow' | 'serverNow'> {
  /** The topic stays subscribed while it has a listener. Returns the function that removes it. */
  watch: (topic: Topic, listener: TopicListener) => () => void;
  read: <T extends PlayTopic>(topic: T) => Live<StateOf<T>>;
  /** Resolves to null once the command is stored, or to the reason for refusing it. */
  send: Commands['send'];
  /** Drops what was last known of an event that has ended unseen. */
  forget: (tournamentId: string) => void;
  status: () => ConnectionStatus;
  onStatus: (listener: () => void) => () => void;
  probe: () => void;
  close: () => void;
}

interface Watched {
  listeners: Set<TopicListener>;
  /** Null for the topics that carry only notices or chat. */
  replica: Replica | null;
}

export function createLiveClient(options: ConnectionOptions): LiveClient {
  const watched = new Map<Topic, Watched>();
  const statusListeners = createListeners();
  const clocks = createClocks();
  const connection = openConnection(options, changeStatus, receive);
  const commands = createCommands(connection.send);
  let status: ConnectionStatus = 'connecting';

  function changeStatus(next: ConnectionStatus): void {
    status = next;
    if (next === 'lost') clocks.hold();
    if (next === 'open') {
      for (const topic of watched.keys()) subscribe(topic);
      commands.resend();
    }
    statusListeners.emit();
  }

  function subscribe(topic: Topic): void {
    const replica = watched.get(topic)?.replica;
    if (replica) replica.resync();
    else connection.send({ type: 'watch', topic });
  }

  function tell(topic: Topic, message: ServerMessage | null): void {
    for (const listener of [...(watched.get(topic)?.listeners ?? [])]) listener(message);
  }

  function receive(message: ServerMessage): void {
    clocks.observe(message);
    switch (message.type) {
      case 'snapshot':
        return watched.get(message.topic)?.replica?.receiveSnapshot(message);
      case 'event':
      case 'table':
      case 'seat':
        return watched.get(message.topic)?.replica?.receiveUpdate(message);
      case 'stale':
        if (!isPlayTopic(message.topic)) tell(message.topic, message);
        return watched.get(message.topic)?.replica?.resync();
      case 'chat':
      case 'event-chat':
      case 'notice':
        return tell(message.topic, message);
      case 'ack':
        return commands.answered(message.id, null);
      case 'refused':
        return commands.answered(message.id, message.code);
      case 'heartbeat':
        for (const [topic, seq] of Object.entries(message.latest)) {
          watched.get(topic as PlayTopic)?.replica?.expect(seq ?? 0);
        }
        return;
      case 'error':
        if (message.id !== undefined) commands.drop(message.id);
    }
  }

  function open(topic: Topic): Watched {
    const replica = isPlayTopic(topic)
      ? new Replica(
          () => connection.send({ type: 'watch', topic }),
          (update) => tell(topic, update),
        )
      : null;
    const entry = { listeners: new Set<TopicListener>(), replica };
    watched.set(topic, entry);
    subscribe(topic);
    return entry;
  }

  function closeIfUnused(topic: Topic): void {
    if (watched.get(topic)?.listeners.size !== 0) return;
    watched.delete(topic);
    connection.send({ type: 'unwatch', topic });
  }

  return {
    watch(topic, listener) {
      const { listeners } = watched.get(topic) ?? open(topic);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        // One component often takes over from another in the same render.
        queueMicrotask(() => closeIfUnused(topic));
      };
    },
    read: <T extends PlayTopic>(topic: T) =>
      (watched.get(topic)?.replica?.current ?? NOT_LOADED) as Live<StateOf<T>>,
    send: commands.send,
    forget(tournamentId) {
      for (const [topic, { replica }] of watched) {
        if (replica && tournamentOf(topic as PlayTopic) === tournamentId) replica.forget();
      }
    },
    status: () => status,
    onStatus: statusListeners.add,
    playNow: clocks.playNow,
    serverNow: clocks.serverNow,
    probe: connection.probe,
    close() {
      connection.close();
      commands.close();
    },
  };
}
