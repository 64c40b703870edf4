import { useCallback, useSyncExternalStore } from 'react';
import type { SeatView } from '../../../engine/tournament/views/summary-view';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { StateOf } from '../../../live/client/client';
import type { ConnectionStatus } from '../../../live/client/connection';
import { NOT_LOADED, type Live } from '../../../live/client/replica';
import {
  eventTopic,
  seatTopic,
  tableTopic,
  type EventState,
  type PlayTopic,
} from '../../../live/protocol';
import { useLiveClient } from './LiveProvider';

function nothingToStop(): void {}

function useTopic<T extends PlayTopic>(topic: T | null): Live<StateOf<T>> {
  const client = useLiveClient();
  const subscribe = useCallback(
    (onChange: () => void) => (client && topic ? client.watch(topic, onChange) : nothingToStop),
    [client, topic],
  );
  return useSyncExternalStore(
    subscribe,
    () => (client && topic ? client.read(topic) : NOT_LOADED),
    () => NOT_LOADED,
  );
}

export function useEvent(tournamentId: string | null): Live<EventState> {
  return useTopic(tournamentId === null ? null : eventTopic(tournamentId));
}

export function useTable(tournamentId: string, table: number | null): Live<TableView> {
  return useTopic(table === null ? null : tableTopic(tournamentId, table));
}

/** The viewer counts as connected to their seat for as long as this is mounted. */
export function useSeat(tournamentId: string | null): Live<SeatView> {
  return useTopic(tournamentId === null ? null : seatTopic(tournamentId));
}

export function useConnection(): ConnectionStatus {
  const client = useLiveClient();
  return useSyncExternalStore(
    client?.onStatus ?? (() => nothingToStop),
    () => client?.status() ?? 'connecting',
    () => 'connecting',
  );
}
