import type { FeedItem } from '../../../engine/tournament/feed';

/** Newest first, each item once, and ending at the first gap, so that paging back misses nothing. */
export function mergeFeed(loaded: FeedItem[], live: FeedItem[]): FeedItem[] {
  const byNumber = new Map([...loaded, ...live].map((item) => [item.number, item]));
  const items = [...byNumber.values()].sort((a, b) => b.number - a.number);
  const newest = items[0]?.number ?? 0;
  return items.filter((item, index) => item.number === newest - index);
}
