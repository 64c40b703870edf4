import { LRUCache } from 'lru-cache';

/** Gives everybody who asks for one key within `forMs` the result of a single read. */
export type SharedRead = <T>(key: string, forMs: number, read: () => Promise<T>) => Promise<T>;

const MAX_KEYS = 500;

export function createSharedRead(): SharedRead {
  const reads = new LRUCache<string, Promise<unknown>>({ max: MAX_KEYS });
  return <T>(key: string, forMs: number, read: () => Promise<T>) => {
    if (forMs <= 0) return read();
    const shared = reads.get(key) as Promise<T> | undefined;
    if (shared) return shared;
    const fresh = read();
    reads.set(key, fresh, { ttl: forMs });
    fresh.catch(() => reads.delete(key));
    return fresh;
  };
}
