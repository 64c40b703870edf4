import { useEffect, useReducer } from 'react';

/** Renders the component again at this interval, for those that read a clock. */
export function useTick(intervalMs: number): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}
