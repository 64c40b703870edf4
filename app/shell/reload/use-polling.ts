import { useEffect } from 'react';
import { useLiveReload } from './use-live-reload';

/** A table that is stuck sends no news, so the floor has to keep asking. */
export function usePolling(everyMs: number): void {
  const reload = useLiveReload(everyMs / 2);
  useEffect(() => {
    const timer = setInterval(reload, everyMs);
    return () => clearInterval(timer);
  }, [reload, everyMs]);
}
