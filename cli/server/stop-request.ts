const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const STOP_PATIENCE_MS = 60_000;

/** Aborts when the owner asks the room to stop. Repeats do nothing: npm passes a Ctrl-C on again. */
export function watchForStopRequest(): AbortSignal {
  const request = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => request.abort());
  request.signal.addEventListener('abort', () => setTimeout(giveUp, STOP_PATIENCE_MS).unref());
  return request.signal;
}

/** Whatever a player was told is already committed, and the local stack stops by itself. */
function giveUp(): never {
  console.error('The room did not stop in time, and has been ended.');
  process.exit(1);
}
