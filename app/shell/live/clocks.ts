import { useCallback } from 'react';
import { useLiveClient } from './LiveProvider';

/** Reads the event's play time. It stands still in a pause only beside `useEvent`. */
export function usePlayClock(tournamentId: string): () => number {
  const client = useLiveClient();
  return useCallback(() => client?.playNow(tournamentId) ?? 0, [client, tournamentId]);
}

/** Reads the server's date and time in milliseconds: null until the socket has opened. */
export function useServerNow(): () => number | null {
  const client = useLiveClient();
  return useCallback(() => client?.serverNow() ?? null, [client]);
}
