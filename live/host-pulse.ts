/** A host stores play time, and sends the gateways a batch, at least this often. */
export const HOST_PULSE_MS = 4000;

/** After this long without a word, a gateway tells its watchers that the event has no host. */
export const HOST_SILENCE_MS = 2 * HOST_PULSE_MS;
