import { useContext } from 'react';
import { useConnection } from '../live/state';
import { RefreshContext } from './use-live-data';
import { useThrottle } from './use-throttle';

const RETRY_MS = 5000;

/**
 * Returns a function that says that the page's data is out of date. However often it is called,
 * the data is loaded about once a gap at most, and only while somebody is looking and it is not `held`.
 */
export function useLiveReload(gapMs: number, held = false): () => void {
  const { isIdle, refresh } = useContext(RefreshContext);
  const free = useConnection() === 'open' && !held;
  const ask: () => void = useThrottle(
    gapMs,
    () => void refresh().then((done) => done || setTimeout(ask, RETRY_MS)),
    () => free && isIdle() && document.visibilityState === 'visible',
  );
  return ask;
}
