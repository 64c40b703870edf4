import { useRevalidator } from '@remix-run/react';
import { useEffect } from 'react';

/**
 * Loads the page's data again from time to time, whenever the room answers at all. It asks first,
 * since a load that fails would replace the page with an error. Null turns it off.
 */
export function useRetry(everyMs: number | null): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (everyMs === null) return;
    const stop = new AbortController();
    const timer = setInterval(() => {
      if (!navigator.onLine || document.visibilityState !== 'visible') return;
      fetch('/manifest.webmanifest', { signal: stop.signal }).then(
        (response) => {
          if (response.ok) revalidate();
        },
        () => undefined,
      );
    }, everyMs);
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [everyMs, revalidate]);
}
