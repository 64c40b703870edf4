import { useCallback, useEffect, useRef } from 'react';
import type { TableEvent } from '../../../engine/tournament/views/table-view';
import type { TopicListener } from '../../../live/client/client';
import {
  chatTopic,
  tableTopic,
  type ChatLine,
  type CommandRefusal,
  type LobbyNotice,
  type PersonalNotice,
  type PlayerCommand,
  type PlayTopic,
  type Topic,
} from '../../../live/protocol';
import { useLiveClient } from './LiveProvider';

function useMessages(topic: Topic | null, listener: TopicListener): void {
  const client = useLiveClient();
  const latest = useRef(listener);
  useEffect(() => {
    latest.current = listener;
  });
  useEffect(() => {
    if (client && topic) return client.watch(topic, (message) => latest.current(message));
  }, [client, topic]);
}

/** Notices are missed while the socket is down: load again when `useConnection` reopens. */
export function useLobbyNotices(listener: ((notice: LobbyNotice) => void) | null): void {
  useMessages(listener && 'lobby', (message) => {
    if (message?.type === 'notice' && message.topic === 'lobby') listener?.(message.notice);
  });
}

export function usePersonalNotices(listener: (notice: PersonalNotice) => void): void {
  useMessages('me', (message) => {
    if (message?.type === 'notice' && message.topic === 'me') listener(message.notice);
  });
}

/** The socket stayed open, but notices on this topic may have been lost on their way to it. */
export function useMissedNotices(
  topic: Exclude<Topic, PlayTopic> | null,
  listener: () => void,
): void {
  useMessages(topic, (message) => {
    if (message?.type === 'stale') listener();
  });
}

/** Events as they happen, for sounds and announcements. A snapshot brings none. */
export function useTableEvents(
  tournamentId: string,
  table: number | null,
  listener: (events: TableEvent[], seq: number) => void,
): void {
  useMessages(table === null ? null : tableTopic(tournamentId, table), (message) => {
    if (message?.type === 'table') listener(message.events, message.seq);
  });
}

export function useChat(
  tournamentId: string,
  table: number | null,
  listener: (line: ChatLine) => void,
): void {
  useMessages(table === null ? null : tableTopic(tournamentId, table), (message) => {
    if (message?.type === 'chat') listener(message.line);
  });
}

export function useEventChat(tournamentId: string, listener: (line: ChatLine) => void): void {
  useMessages(chatTopic(tournamentId), (message) => {
    if (message?.type === 'event-chat') listener(message.line);
  });
}

export type SendCommand = (command: PlayerCommand) => Promise<CommandRefusal | null>;

export function useSend(tournamentId: string): SendCommand {
  const client = useLiveClient();
  return useCallback(
    async (command) => (client ? client.send(tournamentId, command) : 'unavailable'),
    [client, tournamentId],
  );
}
