import { useState } from 'react';
import { usePolling } from '../../shell/reload/use-polling';

const EVERY_MS = 120_000;
/** A larger field asks less often, so that the room is never asked more than by this many. */
const CROWD = 500;

/**
 * A table stays open for hours, and only the frame tells it that an avatar has been changed or
 * taken down. A field sits down all at once, so each page keeps a pace of its own.
 */
export function useFreshFaces(entries: number): void {
  const [pace] = useState(() => 1 + Math.random());
  usePolling(EVERY_MS * pace * Math.max(1, Math.ceil(entries / CROWD)));
}
