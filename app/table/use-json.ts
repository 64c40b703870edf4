import { useEffect, useState } from 'react';
import { crowdWaitMs } from '../shell/crowd';
import { useConnection } from '../shell/live/state';

const RETRY_MS = 5000;

/**
 * Loads an address of the room, and again when `version` changes or the connection returns. A Remix
 * fetcher would replace the table with an error page when a request fails in mid-hand.
 * What `canWait` gives way while a whole field is sitting down.
 */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the route's own type
export function useJson<T>(
  path: string | null,
  version: string,
  { canWait = false } = {},
): T | null {
  const online = useConnection() === 'open';
  const [loaded, setLoaded] = useState<{ path: string; value: T } | null>(null);

  // What was loaded before a spell of not being wanted is too old to show.
  if (path === null && loaded) setLoaded(null);

  useEffect(() => {
    if (path === null || !online) return;
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = async (): Promise<void> => {
      try {
        const response = await fetch(path);
        // To the sign-in page: the session is over, and asking again would not help.
        if (response.redirected) return;
        const value = (await response.json()) as T;
        if (wanted && response.ok) setLoaded({ path, value });
        if (response.status < 500) return;
      } catch {
        // What was loaded before stays on show.
      }
      if (wanted) retry = setTimeout(() => void load(), RETRY_MS);
    };
    const waitMs = canWait ? crowdWaitMs() : 0;
    if (waitMs > 0) retry = setTimeout(() => void load(), waitMs);
    else void load();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [path, version, online, canWait]);

  return loaded?.path === path ? loaded.value : null;
}
