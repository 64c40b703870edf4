import { useContext, useEffect, useRef } from 'react';
import { useConnection } from '../live/state';
import { createThrottle, type Throttle } from './throttle';
import { RefreshContext } from './use-live-data';

const RETRY_MS = 5000;

/**
 * Returns a function that says that the page's data is out of date. However often it is called,
 * the data is loaded about once a gap at most, and only while somebody is looking and it is not `held`.
 */
export function useLiveReload(gapMs: number, held = false): () => void {
  const { isIdle, refresh } = useContext(RefreshContext);
  const free = useConnection() === 'open' && !held;
  const latest = useRef({ gapMs, free });
  useEffect(() => {
    latest.current = { gapMs, free };
  });

  const throttle = useRef<Throttle | null>(null);
  const ask = useRef(() => throttle.current?.ask()).current;
  useEffect(() => {
    throttle.current = createThrottle({
      gapMs: () => latest.current.gapMs,
      ready: () => latest.current.free && isIdle() && document.visibilityState === 'visible',
      run: () => void refresh().then((done) => done || setTimeout(ask, RETRY_MS)),
    });
    return () => {
      throttle.current?.stop();
      throttle.current = null;
    };
  }, [ask, isIdle, refresh]);
  return ask;
}
