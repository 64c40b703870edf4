import { useEffect, useRef } from 'react';
import { createThrottle, type Throttle } from './throttle';

/** A throttle for as long as its component is mounted. The function that it returns never changes. */
export function useThrottle(
  gapMs: number,
  run: () => void,
  ready = (): boolean => true,
): () => void {
  const latest = useRef({ gapMs, run, ready });
  useEffect(() => {
    latest.current = { gapMs, run, ready };
  });
  const throttle = useRef<Throttle | null>(null);
  useEffect(() => {
    throttle.current = createThrottle({
      gapMs: () => latest.current.gapMs,
      ready: () => latest.current.ready(),
      run: () => latest.current.run(),
    });
    return () => {
      throttle.current?.stop();
      throttle.current = null;
    };
  }, []);
  return useRef(() => throttle.current?.ask()).current;
}
