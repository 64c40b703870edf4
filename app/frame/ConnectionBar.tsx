import { useEffect, useRef, type ReactElement } from 'react';
import { useConnection } from '../live/state';
import styles from './bars.module.css';
import { useLiveReload } from './use-live-reload';

/** Spreads out the crowd that comes back together after a restart. */
const CATCH_UP_GAP_MS = 4000;

/** Says when the page has stopped being live, and catches up on what was missed. */
export function ConnectionBar(): ReactElement {
  const connection = useConnection();
  const reload = useLiveReload(CATCH_UP_GAP_MS);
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
