import { MINUTE_MS } from '../units';

export const BROADCAST_DELAY_MS = 5 * MINUTE_MS;

/** The broadcast as the viewer of one hand. */
export interface Airing {
  /** Its players were told before they registered. */
  streamable: boolean;
  /** How long ago the hand ended, by the date and by play time. Null while it is being played. */
  since: { wallMs: number; playMs: number } | null;
  eventEnded: boolean;
}

/**
 * The delay must have passed by both clocks. Play time stands still in a pause and while the room is
 * down, so neither lets the broadcast catch up with the table, and nor does setting the date forward.
 */
export function isOnAir({ streamable, since, eventEnded }: Airing): boolean {
  if (!streamable || !since) return false;
  return since.wallMs >= BROADCAST_DELAY_MS && (eventEnded || since.playMs >= BROADCAST_DELAY_MS);
}
