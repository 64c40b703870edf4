/** Enough for what has been printed to be written. */
const LAST_WORDS_MS = 2000;

/**
 * For a command that has finished. The NATS client keeps its socket to an address that never
 * greeted it, such as a web server's, and that would keep the process alive.
 */
export function exitSoon(): void {
  setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
}
