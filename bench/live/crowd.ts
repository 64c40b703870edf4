import { once } from 'node:events';
import WebSocket from 'ws';
import type { Meter } from './meter';

/** Under the kernel's queue of connections that have yet to be accepted. */
const CONNECTING_AT_ONCE = 100;

export interface Guest {
  url: string;
  cookie?: string;
  /** Called before the socket opens. Returns what to do with each message. */
  attend: (socket: WebSocket) => (message: never) => void;
}

/** Opens a socket for each guest. Returns the function that closes them all. */
export async function gatherCrowd(guests: readonly Guest[], meter: Meter): Promise<() => void> {
  const sockets: WebSocket[] = [];
  const onLost = (): void => {
    meter.errors++;
  };
  const queue = guests.values();

  async function admitInTurn(): Promise<void> {
    for (const { url, cookie, attend } of queue) {
      const socket = new WebSocket(url, {
        headers: cookie ? { cookie } : {},
        perMessageDeflate: false,
      });
      const receive = attend(socket);
      socket.on('message', (data: Buffer) => receive(JSON.parse(data.toString()) as never));
      socket.on('close', onLost).on('error', () => undefined);
      sockets.push(socket);
      await once(socket, 'open');
    }
  }
  await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, admitInTurn));

  return () => {
    for (const socket of sockets) socket.off('close', onLost).terminate();
  };
}
