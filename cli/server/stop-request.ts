const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Aborts when the owner asks the room to stop. Repeats do nothing: npm passes a Ctrl-C on again. */
export function watchForStopRequest(): AbortSignal {
  const request = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => request.abort());
  return request.signal;
}
