import { eventTopic, tournamentOf, type PlayTopic, type ServerMessage } from '../protocol';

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
  /** A message was this far behind: either it came late, or the server's clock has fallen back. */
  doubt?: { behindMs: number; since: number };
}

/** Two messages agree if they are equally far behind, to within this. */
const AGREEMENT_MS = 500;
/** Messages that were held up are handled in a burst, so only one that comes later can confirm. */
const BURST_MS = 2000;

export function createClocks(): Clocks {
  const playTimes = new Map<string, Reading>();
  /** The events of which a table is watched. */
  let atTables = new Set<string>();
  let serverTime: Reading | null = null;
  /** The next socket may reach a server with another date. */
  let wasLost = false;

  function ageOf(sentAt: number | undefined): number {
    return serverTime && sentAt ? Math.max(0, valueNow(serverTime) - sentAt) : 0;
  }

  return {
    observe(message) {
      const takenAt = performance.now();
      if (message.type === 'heartbeat') {
        const told = { value: message.serverTime, takenAt, stopped: false };
        serverTime = serverTime && !wasLost ? leastDelayed(serverTime, told) : told;
        wasLost = false;
        const topics = Object.keys(message.latest) as PlayTopic[];
        atTables = new Set(topics.filter(isTableTopic).map(tournamentOf));
      }
      if (!('seq' in message)) return;
      const id = tournamentOf(message.topic);
      const known = playTimes.get(id);
      const ofEvent = message.topic === eventTopic(id);
      if (isTableTopic(message.topic)) atTables.add(id);
      if (message.seq === 0) {
        // Only a summary starts the clock again, so only the summary's topic may stop it.
        if (known && !known.steady && ofEvent) {
          playTimes.set(id, { value: valueNow(known), takenAt, stopped: true });
        }
        return;
      }
      const state = message.type === 'snapshot' ? message.state : message;
      const summary = state && 'summary' in state ? state.summary : null;
      const stopped = summary ? summary.pause !== null : (known?.stopped ?? false);
      const steady = summary ? 'inPerson' in summary : known?.steady;
      const told = { value: message.now, takenAt, stopped, steady };
      // The event's snapshot follows a time unwatched, in which there may have been a pause.
      const anew = ofEvent && message.type === 'snapshot';
      if (!known || known.stopped || known.heldAt !== undefined || stopped || anew) {
        const lateMs = stopped ? 0 : ageOf(message.serverTime);
        playTimes.set(id, { ...told, value: told.value + lateMs });
        return;
      }
      // In a large field every summary may be seconds late, and a table's updates are not.
      if (ofEvent && atTables.has(id) && told.value < valueNow(known)) return;
      playTimes.set(id, leastDelayed(known, told));
    },
    hold() {
      wasLost = true;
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

/**
 * A message can be late but never early, so one that is ahead is believed at once. One that is
 * behind would show a player more time than they have, and is believed only when another agrees.
 */
function leastDelayed(known: Reading, told: Reading): Reading {
  const behindMs = valueNow(known) - told.value;
  if (behindMs <= 0) return told;
  const { doubt } = known;
  if (!doubt || Math.abs(behindMs - doubt.behindMs) > AGREEMENT_MS) {
    return { ...known, doubt: { behindMs, since: told.takenAt } };
  }
  if (told.takenAt - doubt.since < BURST_MS) return known;
  return { ...told, value: told.value + Math.max(0, behindMs - doubt.behindMs) };
}

function isTableTopic(topic: PlayTopic): boolean {
  return topic.startsWith('table:');
}

function valueNow({ value, takenAt, stopped, heldAt }: Reading): number {
  return stopped ? value : value + (heldAt ?? performance.now()) - takenAt;
}
