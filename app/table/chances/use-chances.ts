import { useEffect, useRef, useState } from 'react';
import type { HandView } from '../../../engine/hand/view';
import type { Seat } from '../../../engine/units';
import type { Chances } from './chances.worker';
import { runOutOf, type Chance } from './run-out';

/** Each player's chances in a run-out. The evaluator is large, and loads at the first all-in. */
export function useChances(
  hand: HandView | null,
  runOut = runOutOf(hand),
): ReadonlyMap<Seat, Chance> | null {
  const worker = useRef<Worker | null>(null);
  const [answer, setAnswer] = useState<Chances | null>(null);
  const question = runOut && JSON.stringify(runOut);
  const needed = question !== null || hand?.players.some((p) => p.status === 'all-in') === true;

  useEffect(() => {
    if (needed && !worker.current && 'Worker' in window) {
      const started = new Worker(new URL('./chances.worker.ts', import.meta.url), {
        type: 'module',
      });
      started.onmessage = ({ data }: MessageEvent<Chances>) => setAnswer(data);
      // It may have failed to load while the connection was down: the next all-in tries again.
      started.onerror = () => {
        started.terminate();
        worker.current = null;
      };
      worker.current = started;
    }
    if (question !== null) worker.current?.postMessage(question);
  }, [needed, question]);

  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [],
  );

  return answer?.question === question ? answer.bySeat : null;
}
