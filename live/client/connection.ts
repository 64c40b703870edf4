import ReconnectingWebSocket from 'partysocket/ws';
import { HEARTBEAT_MS, type ClientMessage, type ServerMessage } from '../protocol';

export type ConnectionStatus = 'connecting' | 'open' | 'lost';

export interface ConnectionOptions {
  /** A function is asked again at each attempt to connect. */
  url: string | (() => string);
  /** For Node, which has no WebSocket of its own before version 22. */
  WebSocket?: unknown;
}

export interface Connection {
  /** Dropped while the socket is down: whoever sent it sends it again when the socket opens. */
  send: (message: ClientMessage) => void;
  /** Finds out at once whether the socket is alive, as after a phone has slept. */
  probe: () => void;
  close: () => void;
}

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const PROBE_MS = 3000;

/** A socket that heals by itself, also when it has died without saying so. */
export function openConnection(
  { url, WebSocket }: ConnectionOptions,
  onStatus: (status: ConnectionStatus) => void,
  onMessage: (message: ServerMessage) => void,
): Connection {
  const socket = new ReconnectingWebSocket(url, [], {
    WebSocket,
    maxEnqueuedMessages: 0,
    // Spread out, so that a whole room does not come back in the same instant.
    minReconnectionDelay: 300 + Math.random() * 1200,
    maxReconnectionDelay: 4000,
    connectionTimeout: 10_000,
  });
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function expectMessageWithin(ms: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => socket.reconnect(), ms);
  }

  function send(message: ClientMessage): void {
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  socket.onopen = () => {
    expectMessageWithin(SILENCE_MS);
    onStatus('open');
  };
  socket.onclose = () => {
    clearTimeout(watchdog);
    onStatus('lost');
  };
  socket.onmessage = (event) => {
    expectMessageWithin(SILENCE_MS);
    onMessage(JSON.parse(event.data as string) as ServerMessage);
  };

  return {
    send,
    probe() {
      if (socket.readyState === socket.CLOSED) socket.reconnect();
      if (socket.readyState !== socket.OPEN) return;
      send({ type: 'ping' });
      expectMessageWithin(PROBE_MS);
    },
    close() {
      socket.onclose = null;
      socket.close();
      clearTimeout(watchdog);
    },
  };
}
