import { useEffect, useState } from 'react';
import type { FeedItem } from '../../engine/tournament/feed';
import { useLiveClient } from '../shell/live/LiveProvider';
import { useLobbyNotices, useMissedNotices } from '../shell/live/messages';
import { useConnection, useEvent } from '../shell/live/state';
import { catchUpGapMs } from '../shell/reload/reload-gap';
import { useThrottle } from '../shell/reload/use-throttle';
import type { TableTournament } from './finish/own-result';
import { useJson } from './use-json';

/** Before the start, every registration is news, and the size of the crowd is not known. */
const WAITING_GAP_MS = 5000;

export interface Ending {
  over: boolean;
  /** Oldest first. */
  feed: FeedItem[];
}

/**
 * Whether an event is over, and its latest news. Only its host says so over the socket, and there
 * is none before the start or after the end, so a page that has not been told asks the database.
 */
export function useEnding({ id, started, ended }: TableTournament): Ending {
  const client = useLiveClient();
  const { state, loaded, inPlay } = useEvent(id);
  const told = state?.summary.state === 'finished' || state?.summary.state === 'cancelled';
  const hostless = loaded && !inPlay && !told;
  const begun = started || state !== null;

  const [asked, setAsked] = useState(0);
  const gapMs = begun ? catchUpGapMs(state?.summary.entries ?? 0) : WAITING_GAP_MS;
  const ask = useThrottle(gapMs, () => setAsked((count) => count + 1));
  useLobbyNotices(hostless ? ({ tournamentId }) => tournamentId === id && ask() : null);
  useMissedNotices(hostless ? 'lobby' : null, ask);
  const lost = useConnection() === 'lost';
  useEffect(() => {
    if (hostless && (begun || lost)) ask();
  }, [hostless, begun, lost, ask]);
  const path = hostless && asked > 0 ? `/tournaments/${id}/ending` : null;
  const stored = useJson<FeedItem[] | null>(path, String(asked));

  useEffect(() => {
    if (stored) client?.forget(id);
  }, [client, id, stored]);
  return { over: ended || told || stored !== null, feed: stored ?? state?.feed ?? [] };
}
