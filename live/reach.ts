import type { Bus } from './bus';
import { GATEWAY_HEARTBEATS, GATEWAY_PULSE_MS } from './subjects';

const LOST_AFTER_MS = 3 * GATEWAY_PULSE_MS;

/**
 * Whether the way to the players is open, judged by hearing any gateway across the bus. That also
 * shows what a connection's own state does not: a network that drops packets, or no web process.
 */
export class Reach {
  /** Counted in ticks, so that a stall of this process does not look like the others' silence. */
  silenceMs = LOST_AFTER_MS;
  private readonly timer = setInterval(
    () => (this.silenceMs += GATEWAY_PULSE_MS),
    GATEWAY_PULSE_MS,
  );
  private readonly stopListening: () => void;

  constructor(private readonly bus: Bus) {
    this.stopListening = bus.subscribe(GATEWAY_HEARTBEATS, () => (this.silenceMs = 0));
  }

  get isLost(): boolean {
    return this.silenceMs >= LOST_AFTER_MS || !this.bus.isConnected();
  }

  close(): void {
    clearInterval(this.timer);
    this.stopListening();
  }
}
