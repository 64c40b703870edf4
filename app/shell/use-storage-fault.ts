import { useEffect, useState } from 'react';
import { STORAGE_FAULTS } from '../../runtime/storage-fault';

/** Asks /healthz, which answers with no database, whether the room is unable to store anything. */
export function useStorageFault(ask: boolean): string | null {
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (!ask || !navigator.onLine) return;
    const stop = new AbortController();
    fetch('/healthz', { signal: stop.signal })
      .then((response) => response.json())
      .then(({ problems }: { problems: string[] }) => {
        const known = Object.values(STORAGE_FAULTS).map(({ problem }) => problem);
        setFault(known.find((problem) => problems.includes(problem)) ?? null);
      })
      .catch(() => undefined);
    return () => stop.abort();
  }, [ask]);
  return ask ? fault : null;
}
