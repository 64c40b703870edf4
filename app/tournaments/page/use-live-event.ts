import { useEffect, useRef } from 'react';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { useLobbyNotices } from '../../shell/live/messages';
import { useEvent } from '../../shell/live/state';
import { reloadGapMs } from '../../shell/reload/reload-gap';
import { useKeptFresh } from '../../shell/reload/use-kept-fresh';
import { useLiveReload } from '../../shell/reload/use-live-reload';
import { isInPlay } from '../listing-words';
import type { EventDetails } from './event-page';

const REFRESH_MS = 30_000;

export interface LiveEvent {
  /** As loaded, with the counts that the socket has brought since. */
  event: EventDetails;
  summary: Summary | null;
  /** The play time at which the summary was made. */
  asOf: number;
  feed: FeedItem[];
  /** The event is under way, and no host has it just now. */
  noDealer: boolean;
}

/** The figures and the feed come over the socket at once. The lists are loaded again, sparingly. */
export function useLiveEvent(event: EventDetails): LiveEvent {
  const live = useEvent(isInPlay(event) ? event.id : null);
  const summary = live.state?.summary ?? null;
  const feed = live.state?.feed ?? [];
  const noDealer = live.loaded && !live.inPlay;
  const reload = useLiveReload(reloadGapMs(event.entries));

  useLobbyNotices(({ tournamentId }) => {
    if ([event, event.target, ...event.satellites].some((shown) => shown?.id === tournamentId)) {
      reload();
    }
  });

  const progress = summary && `${summary.handsPlayed} ${feed.at(-1)?.number ?? 0}`;
  const seen = useRef<string | null>(null);
  useEffect(() => {
    const moved =
      seen.current === null
        ? summary?.handsPlayed !== event.handsPlayed
        : progress !== seen.current;
    if (progress !== null && moved) reload();
    seen.current = progress;
  });

  useKeptFresh(reload, event.settled ? null : REFRESH_MS);

  if (!summary) return { event, summary, asOf: 0, feed, noDealer };
  const { entries, playersLeft, poolCents, level } = summary;
  return {
    event: { ...event, entries, playersLeft, poolCents, level: level.level },
    summary,
    asOf: live.asOf,
    feed,
    noDealer,
  };
}
