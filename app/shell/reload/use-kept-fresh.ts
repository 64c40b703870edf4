import { useEffect } from 'react';
import { useMissedNotices } from '../live/messages';
import { useConnection } from '../live/state';

/**
 * For a page that lives on notices, which can be missed: those sent before the socket opened
 * always are. So it also reloads once the socket is open, and now and then.
 */
export function useKeptFresh(reload: () => void, everyMs: number | null): void {
  const connecting = useConnection() === 'connecting';
  useMissedNotices(everyMs === null ? null : 'lobby', reload);
  useEffect(() => {
    if (everyMs === null) return;
    if (connecting) reload();
    const timer = setInterval(reload, everyMs);
    return () => clearInterval(timer);
  }, [connecting, everyMs, reload]);
}
