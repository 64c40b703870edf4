import { useEffect, useRef, type ReactElement } from 'react';
import styles from './bars.module.css';
import { useConnection } from './live/state';
import { useLiveReload } from './reload/use-live-reload';
import { useRetry } from './reload/use-retry';

/** Spreads out the crowd that comes back together after a restart. */
const CATCH_UP_GAP_MS = 4000;
/** The socket may be all that is wrong: a proxy blocks it, or the session has ended. */
const WITHOUT_SOCKET_MS = 15_000;

/** Says when the page has stopped being live, and catches up on what was missed. */
export function ConnectionBar(): ReactElement {
  const connection = useConnection();
  const reload = useLiveReload(CATCH_UP_GAP_MS);
  useRetry(connection === 'lost' ? WITHOUT_SOCKET_MS : null);
  const wasLost = useRef(false);

  useEffect(() => {
    if (connection === 'lost') wasLost.current = true;
    else if (connection === 'open' && wasLost.current) reload();
  }, [connection, reload]);

  return (
    <div aria-live="polite">
      {connection === 'lost' && <p className={styles.offline}>Connection lost. Reconnecting…</p>}
    </div>
  );
}
