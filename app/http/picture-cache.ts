import { LRUCache } from 'lru-cache';

export interface PictureOrder {
  /** What it is a picture of. */
  subject: string;
  /** Changes with anything that the picture shows. */
  version: string;
  draw: () => Promise<Buffer>;
}

/** Null when too many others are waiting to be drawn. */
export type PictureCache = (order: PictureOrder) => Promise<Buffer | null>;

const MAX_PICTURES = 100;
const MAX_WAITING = 4;

/** Keeps each subject's latest picture, and draws one at a time. */
export function createPictureCache(): PictureCache {
  const pictures = new LRUCache<string, { version: string; bytes: Promise<Buffer> }>({
    max: MAX_PICTURES,
  });
  let free: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  return async ({ subject, version, draw }) => {
    const kept = pictures.get(subject);
    if (kept?.version === version) return kept.bytes;
    if (waiting >= MAX_WAITING) return null;

    waiting++;
    const bytes = free.then(draw);
    pictures.set(subject, { version, bytes });
    free = bytes
      .catch(() => pictures.peek(subject)?.bytes === bytes && pictures.delete(subject))
      .then(() => waiting--);
    return bytes;
  };
}
