import { eventTopic, tournamentOf, type ServerMessage } from '../protocol';

export interface Clocks {
  observe: (message: ServerMessage) => void;
  /** With the socket down, play may have paused or moved on. Each clock waits for its next message. */
  hold: () => void;
  /** An event's play time. It stands still in a pause or with no host, if the event is watched. */
  playNow: (tournamentId: string) => number;
  /** Milliseconds since 1970 by the server's clock, or null until the server has spoken. */
  serverNow: () => number | null;
}

interface Reading {
  value: number;
  /** By the device's monotonic clock, which is right even when its date and time are wrong. */
  takenAt: number;
  stopped: boolean;
  /** An in-person event, whose clock runs on with no host. */
  steady?: boolean;
  /** When the socket was lost, on the same clock as `takenAt`. */
  heldAt?: number;
}

/** In a large field an event's summary may be this long on its way. */
const SUMMARY_DELAY_MS = 2000;

export function createClocks(): Clocks {
  const playTimes = new Map<string, Reading>();
  let serverTime: Reading | null = null;

  return {
    observe(message) {
      const takenAt = performance.now();
      if (message.type === 'heartbeat') {
        serverTime = { value: message.serverTime, takenAt, stopped: false };
      }
      if (!('seq' in message)) return;
      const id = tournamentOf(message.topic);
      const known = playTimes.get(id);
      if (message.seq === 0) {
        // Only a summary starts the clock again, so only the summary's topic may stop it.
        if (known && !known.steady && message.topic === eventTopic(id)) {
          playTimes.set(id, { value: valueNow(known), takenAt, stopped: true });
        }
        return;
      }
      const state = message.type === 'snapshot' ? message.state : message;
      const stopped =
        state && 'summary' in state ? state.summary.pause !== null : (known?.stopped ?? false);
      if (message.type === 'event' && !stopped && known?.stopped === false) {
        // Setting the clock back would show a player more time than they have.
        const lateMs = valueNow(known) - message.now;
        if (lateMs > 0 && lateMs < SUMMARY_DELAY_MS) return;
      }
      const steady = state && 'summary' in state ? 'inPerson' in state.summary : known?.steady;
      playTimes.set(id, { value: message.now, takenAt, stopped, steady });
    },
    hold() {
      for (const reading of playTimes.values()) {
        if (!reading.steady) reading.heldAt ??= performance.now();
      }
    },
    playNow(tournamentId) {
      const reading = playTimes.get(tournamentId);
      return reading ? valueNow(reading) : 0;
    },
    serverNow: () => serverTime && valueNow(serverTime),
  };
}

function valueNow({ value, takenAt, stopped, heldAt }: Reading): number {
  return stopped ? value : value + (heldAt ?? performance.now()) - takenAt;
}
