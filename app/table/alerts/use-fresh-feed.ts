import { useEffect, useRef } from 'react';
import type { FeedEvent, FeedItem } from '../../../engine/tournament/feed';

/** Tells of what joins the feed while the page is open, and never of what was there before. */
export function useFreshFeed(
  feed: readonly FeedItem[] | undefined,
  listener: (news: FeedEvent[]) => void,
): void {
  const lastItem = useRef<number | null>(null);
  useEffect(() => {
    if (!feed) return;
    const after = lastItem.current ?? Infinity;
    lastItem.current = feed.at(-1)?.number ?? 0;
    const news = feed.filter(({ number }) => number > after);
    if (news.length > 0) listener(news.map(({ event }) => event));
  });
}
