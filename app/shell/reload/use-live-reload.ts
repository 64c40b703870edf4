import { useFetchers, useNavigation, useRevalidator } from '@remix-run/react';
import { useEffect, useRef } from 'react';
import { useConnection } from '../live/state';
import { createThrottle, type Throttle } from './throttle';

/**
 * Returns a function that says that the page's data is out of date. However often it is called,
 * the data is loaded about once a gap at most, and only while somebody is looking and it is not `held`.
 */
export function useLiveReload(gapMs: number, held = false): () => void {
  const { revalidate, state } = useRevalidator();
  const navigation = useNavigation();
  const fetchers = useFetchers();
  const connection = useConnection();

  const idle = state === 'idle' && navigation.state === 'idle' && fetchers.length === 0;
  // A load that fails would replace the page with an error, so none is tried while offline.
  const free = idle && connection === 'open' && !held;
  const latest = useRef({ gapMs, free, revalidate });
  useEffect(() => {
    latest.current = { gapMs, free, revalidate };
  });

  const throttle = useRef<Throttle | null>(null);
  useEffect(() => {
    const made = createThrottle({
      gapMs: () => latest.current.gapMs,
      ready: () => latest.current.free && document.visibilityState === 'visible',
      run: () => latest.current.revalidate(),
    });
    throttle.current = made;
    return made.stop;
  }, []);

  return useRef(() => throttle.current?.ask()).current;
}
