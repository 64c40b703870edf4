import { useEffect, useState } from 'react';
import type { CheckRequest, CheckState } from './check.worker';

/** Downloads and checks a record in a worker, so that the page stays alive through a large event. */
export function useRecordCheck(): [CheckState | null, (request: CheckRequest) => void] {
  const [request, start] = useState<CheckRequest | null>(null);
  const [state, setState] = useState<CheckState | null>(null);

  useEffect(() => {
    if (!request) return;
    setState({ type: 'checking', hands: 0 });
    const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<CheckState>) => setState(data);
    worker.onerror = () => setState({ type: 'unreachable' });
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request]);

  return [state, start];
}
