import { useContext, useEffect } from 'react';
import { RefreshContext } from './use-live-data';

/** Refreshes the page from time to time, even with no socket. Null turns it off. */
export function useRetry(everyMs: number | null): void {
  const { isIdle, refresh } = useContext(RefreshContext);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => {
      if (navigator.onLine && document.visibilityState === 'visible' && isIdle()) void refresh();
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs, isIdle, refresh]);
}
