export interface ThrottleOptions {
  gapMs: () => number;
  /** While this is false the run is put off, and not forgotten. */
  ready: () => boolean;
  run: () => void;
  random?: () => number;
}

export interface Throttle {
  ask: () => void;
  stop: () => void;
}

const RETRY_MS = 250;

/**
 * Runs once after any number of requests, at least a gap after the last run. A random share of
 * the gap is added, so that a crowd told the same news at one instant does not answer at one.
 */
export function createThrottle({
  gapMs,
  ready,
  run,
  random = Math.random,
}: ThrottleOptions): Throttle {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastRunAt = -Infinity;

  function fire(): void {
    if (!ready()) {
      timer = setTimeout(fire, RETRY_MS);
      return;
    }
    timer = undefined;
    lastRunAt = performance.now();
    run();
  }

  return {
    ask() {
      const restMs = Math.max(0, lastRunAt + gapMs() - performance.now());
      timer ??= setTimeout(fire, restMs + (random() * gapMs()) / 2);
    },
    stop: () => clearTimeout(timer),
  };
}
