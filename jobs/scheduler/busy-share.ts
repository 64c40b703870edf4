import { performance } from 'node:perf_hooks';

/** Returns the function that says for what share of the time since its last call the thread worked. */
export function watchBusyShare(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization;
  };
}
