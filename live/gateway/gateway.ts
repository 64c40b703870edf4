import { randomUUID } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Logger } from '../../runtime/log';
import type { Bus } from '../bus';
import { CLOSE_SIGNED_OUT, HEARTBEAT_MS, SOCKET_PATH } from '../protocol';
import { ACCESS_CHANGES, GATEWAY_HEARTBEATS } from '../subjects';
import { dispatch } from './dispatch';
import { Peer, type SocketViewer } from './peer';
import { Topics } from './topics';

export type Admission = { allowed: false } | { allowed: true; viewer: SocketViewer | null };

export interface GatewayOptions {
  server: Server;
  bus: Bus;
  /** Checks a socket's origin and session: when it opens, and whenever access changes. */
  authorize: (request: IncomingMessage) => Promise<Admission>;
  log: Logger;
}

export interface Gateway {
  close: () => Promise<void>;
}

const MAX_FRAME_BYTES = 4096;

/** Carries play between the browsers and the bus. It knows no poker. */
export function createGateway({ server, bus, authorize, log }: GatewayOptions): Gateway {
  const id = randomUUID();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const topics = new Topics(bus, id);
  const peers = new Map<Peer, IncomingMessage>();
  const report = (err: unknown): void => log.error({ err }, 'A socket failed');

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on('error', () => stream.destroy());
    if (request.url?.split('?')[0] !== SOCKET_PATH) return refuse(stream, 404);
    authorize(request).then(
      (admission) => {
        if (!admission.allowed) return refuse(stream, 403);
        sockets.handleUpgrade(request, stream, head, (socket) => {
          welcome(socket, admission.viewer, request);
        });
      },
      () => refuse(stream, 503),
    );
  }

  function welcome(socket: WebSocket, viewer: SocketViewer | null, request: IncomingMessage): void {
    const peer = new Peer(socket, viewer);
    peers.set(peer, request);
    socket.on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      dispatch(data.toString(), peer, topics, bus).catch(report);
    });
    socket.on('pong', () => (peer.alive = true));
    // The library has already closed the socket with the reason, such as a frame too large.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      peers.delete(peer);
      topics.unwatchAll(peer);
    });
    topics.sendHeartbeat(peer);
  }

  async function checkAgain(playerId: string | null): Promise<void> {
    for (const [peer, request] of [...peers]) {
      if (playerId !== null && peer.playerId !== playerId) continue;
      // If the check itself fails, the client's reconnecting makes it again.
      const admission = await authorize(request).catch((): Admission => ({ allowed: false }));
      if (admission.allowed && admission.viewer?.playerId === peer.viewer?.playerId) {
        peer.viewer = admission.viewer;
      } else {
        topics.unwatchAll(peer);
        peer.socket.close(CLOSE_SIGNED_OUT, 'Signed out');
      }
    }
  }

  function beat(): void {
    bus.publish(GATEWAY_HEARTBEATS, { gateway: id });
    for (const peer of peers.keys()) {
      if (!peer.alive) {
        peer.socket.terminate();
        continue;
      }
      peer.alive = false;
      peer.socket.ping();
      topics.sendHeartbeat(peer);
    }
  }

  server.on('upgrade', onUpgrade);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  const stopChecking = bus.subscribe(ACCESS_CHANGES, ({ playerId }) => void checkAgain(playerId));

  return {
    async close() {
      server.off('upgrade', onUpgrade);
      clearInterval(heartbeat);
      stopChecking();
      topics.close();
      for (const peer of peers.keys()) peer.socket.terminate();
      await new Promise((resolve) => sockets.close(resolve));
    },
  };
}

function refuse(stream: Duplex, status: number): void {
  stream.once('finish', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\n\r\n`);
}
