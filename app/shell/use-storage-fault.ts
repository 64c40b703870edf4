import { useEffect, useState } from 'react';
import { STORAGE_FAULTS } from '../../runtime/storage-fault';

/** Asks /healthz, which answers with no database, whether the room is unable to store anything. */
export function askStorageFault(signal: AbortSignal): Promise<string | null> {
  const known = Object.values(STORAGE_FAULTS).map(({ problem }) => problem);
  return fetch('/healthz', { signal })
    .then((response) => response.json() as Promise<{ problems: string[] }>)
    .then(({ problems }) => known.find((problem) => problems.includes(problem)) ?? null)
    .catch(() => null);
}

export function useStorageFault(ask: boolean): string | null {
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (!ask || !navigator.onLine) return;
    const stop = new AbortController();
    void askStorageFault(stop.signal).then(setFault);
    return () => stop.abort();
  }, [ask]);
  return ask ? fault : null;
}
