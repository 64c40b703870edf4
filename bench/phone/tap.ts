import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

/** Chromium offers brotli only over HTTPS or to its own machine, so a room on a LAN gets gzip. */
export const ENCODINGS = { gzip: 'gzip, deflate', brotli: 'gzip, deflate, br' };
export type Encoding = keyof typeof ENCODINGS;

export interface Exchange {
  path: string;
  /** Milliseconds since 1970. */
  askedAt: number;
  /** The answer as it was sent, with its headers. For a socket, only the handshake. */
  bytes: number;
}

export interface Tap {
  url: string;
  exchanges: Exchange[];
  /** What the room has sent over sockets. */
  frameBytes: () => number;
  /** Resolves once every request has an answer, and nothing has been asked or answered for this long. */
  quiet: (ms: number) => Promise<void>;
  close: () => void;
}

export function totalBytes(exchanges: readonly Exchange[]): number {
  return exchanges.reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * Stands between a browser and a room, and counts what crosses. A page's own account of its
 * requests leaves out those of workers, and the browser's own for icons.
 */
export async function openTap(roomUrl: string, encoding: Encoding): Promise<Tap> {
  const { hostname, port } = new URL(roomUrl);
  const exchanges: Exchange[] = [];
  const unanswered = new Set<Socket>();
  const open = new Set<Socket>();
  let frameBytes = 0;
  let stirredAt = performance.now();

  // A browser asks for one thing at a time on a connection, so each byte answers the latest request.
  function relay(browser: Socket): void {
    const room = connect({ host: hostname, port: Number(port), noDelay: true });
    let latest: Exchange | undefined;
    let upgraded = false;
    open.add(browser);

    browser.on('data', (data: Buffer) => {
      const text = data.toString('latin1');
      const path = upgraded ? undefined : /^[A-Z]+ (\S+) HTTP\//.exec(text)?.[1];
      if (path === undefined) return void room.write(data);
      latest = { path, askedAt: Date.now(), bytes: 0 };
      exchanges.push(latest);
      unanswered.add(browser);
      const offer = `Accept-Encoding: ${ENCODINGS[encoding]}`;
      room.write(text.replace(/^accept-encoding:.*/im, offer), 'latin1');
    });
    room.on('data', (data: Buffer) => {
      browser.write(data);
      if (upgraded || !latest) return void (frameBytes += data.length);
      upgraded = data.toString('latin1', 0, 12) === 'HTTP/1.1 101';
      latest.bytes += data.length;
      unanswered.delete(browser);
      stirredAt = performance.now();
    });
    room.on('error', () => undefined).on('close', () => browser.end());
    browser
      .on('error', () => undefined)
      .on('close', () => {
        room.destroy();
        open.delete(browser);
        unanswered.delete(browser);
      });
  }

  const server = createServer({ noDelay: true }, relay).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    exchanges,
    frameBytes: () => frameBytes,
    async quiet(ms) {
      stirredAt = performance.now();
      while (unanswered.size > 0 || performance.now() - stirredAt < ms) await delay(25);
    },
    close() {
      server.close();
      for (const socket of open) socket.destroy();
    },
  };
}
