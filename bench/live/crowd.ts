import { once } from 'node:events';
import WebSocket from 'ws';
import type { Meter } from './meter';

export interface Guest {
  url: string;
  cookie?: string;
  /** Called before the socket opens. Returns what to do with each message. */
  attend: (socket: WebSocket) => (message: never) => void;
}

/** Opens a socket for each guest, so many at a time. Returns the function that closes them all. */
export async function gatherCrowd(
  guests: readonly Guest[],
  meter: Meter,
  atOnce = 100,
): Promise<() => void> {
  const sockets: WebSocket[] = [];
  const onLost = (): void => meter.fault('a socket was closed');
  const queue = guests.values();
  const parse = sharedParser();

  async function admitInTurn(): Promise<void> {
    for (const { url, cookie, attend } of queue) {
      const socket = new WebSocket(url, {
        headers: cookie ? { cookie } : {},
        perMessageDeflate: false,
      });
      const receive = attend(socket);
      socket.on('message', (data: Buffer) => receive(parse(data) as never));
      socket.on('close', onLost).on('error', () => undefined);
      sockets.push(socket);
      await once(socket, 'open');
    }
  }
  await Promise.all(Array.from({ length: atOnce }, admitInTurn));

  return () => {
    for (const socket of sockets) socket.off('close', onLost).terminate();
  };
}

/** A table's seats get the same bytes, and the crowd takes its processor time from the room. */
function sharedParser(): (data: Buffer) => unknown {
  const latestOfLength = new Map<number, { data: Buffer; message: unknown }>();
  return (data) => {
    const latest = latestOfLength.get(data.length);
    if (latest?.data.equals(data)) return latest.message;
    const message: unknown = JSON.parse(data.toString());
    latestOfLength.set(data.length, { data, message });
    return message;
  };
}
