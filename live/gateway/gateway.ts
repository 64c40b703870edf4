import { randomUUID } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Logger } from '../../runtime/log';
import type { Metrics } from '../../runtime/metrics';
import { codeOf } from '../../runtime/user-error';
import type { Bus } from '../bus';
import { CLOSE_SIGNED_OUT, HEARTBEAT_MS, SOCKET_PATH } from '../protocol';
import { ACCESS_CHANGES } from '../subjects';
import { Access, type Authorize } from './access';
import { BusLink } from './bus-link';
import { Clients } from './clients';
import { Courier } from './courier';
import { dispatch, type SayInEvent } from './dispatch';
import { PING } from './frames';
import { Heartbeats } from './heartbeats';
import { MAX_FRAME_BYTES } from './limits';
import { Peer } from './peer';
import { Topics } from './topics';

export interface GatewayOptions {
  server: Server;
  bus: Bus;
  authorize: Authorize;
  sayInEvent: SayInEvent;
  log: Logger;
  metrics?: Metrics;
}

export interface Gateway {
  close: () => Promise<void>;
}

const SOCKET_OPTIONS = {
  noServer: true,
  maxPayload: MAX_FRAME_BYTES,
  // Empty fragments add nothing to a message's size, and so need a limit of their own.
  maxFragments: 64,
  closeTimeout: 2000,
  // The library would answer every ping, even of a client that floods and never reads.
  autoPong: false,
};

/** Carries play between the browsers and the bus. It knows no poker. */
export function createGateway(options: GatewayOptions): Gateway {
  const { server, bus, authorize, log, metrics } = options;
  const id = randomUUID();
  const sockets = new WebSocketServer(SOCKET_OPTIONS);
  const topics = new Topics(bus, id);
  const clients = new Clients();
  const courier = new Courier();
  const heartbeats = new Heartbeats(beat);
  const access = new Access(authorize, (peer) => {
    topics.unwatchAll(peer);
    peer.socket.close(CLOSE_SIGNED_OUT, 'Signed out');
  });
  const report = (err: unknown): void => log.error({ err }, 'A socket failed');
  const sayInEvent: SayInEvent = (...said) =>
    options.sayInEvent(...said).catch((error: unknown) => {
      // The error itself may quote what was said.
      log.warn({ code: codeOf(error) }, 'A line of chat could not be stored');
      return 'unavailable';
    });
  const outlets = { topics, bus, sayInEvent };
  let accessChanges = 0;
  const link = new BusLink(bus, id, {
    peers: () => access.peers,
    checkEverybody: () => checkAccess(null),
  });
  metrics?.gauge('sockets', 'Open WebSockets.', () => sockets.clients.size);

  function checkAccess(playerId: string | null): void {
    accessChanges++;
    void access.checkMember(playerId);
  }

  async function admit(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const changesBefore = accessChanges;
    const admission = await authorize(request);
    if (!admission.allowed) {
      if (admission.badToken)
        return refuse(stream, 401, 'That token does not exist, or has been revoked.');
      return refuse(stream, 403, 'This room is for its members, from its own pages.');
    }
    const client = clients.of(admission.viewer?.playerId, admission.address);
    const problem = client.openingProblem();
    if (problem) return refuse(stream, 429, problem);

    sockets.handleUpgrade(request, stream, head, (socket) => {
      const peer = new Peer(socket, stream, courier, heartbeats, client, admission.viewer);
      welcome(peer, request);
      // A change during the check found no socket to apply to.
      if (accessChanges !== changesBefore) void access.checkChanged(peer);
    });
  }

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on('error', () => stream.destroy());
    if (request.url?.split('?')[0] !== SOCKET_PATH) {
      return refuse(stream, 404, `The socket is at ${SOCKET_PATH}.`);
    }
    if (link.isCutOff) return refuse(stream, 503, 'Try again in a moment.');
    admit(request, stream, head).catch(() => refuse(stream, 503, 'Try again in a moment.'));
  }

  function welcome(peer: Peer, request: IncomingMessage): void {
    const { socket, client } = peer;
    access.add(peer, request);
    client.opened();
    heartbeats.add(peer);
    socket.on('message', (data: Buffer) => {
      if (peer.takeFrame()) dispatch(data.toString(), peer, outlets).catch(report);
    });
    socket.on('ping', (data) => {
      if (peer.takeFrame()) socket.pong(data);
    });
    socket.on('pong', () => {
      if (peer.takeFrame()) peer.alive = true;
    });
    // The library has already closed the socket with the reason, such as a frame too large.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      access.delete(peer);
      client.closed();
      heartbeats.delete(peer);
      topics.unwatchAll(peer);
    });
    peer.sendFrame(topics.heartbeatFor(peer));
  }

  function beat(peer: Peer): void {
    if (!peer.alive) return peer.socket.terminate();
    peer.alive = false;
    peer.hold(PING);
    peer.hold(topics.heartbeatFor(peer));
  }

  function checkClients(): void {
    clients.forgetGone();
    void access.checkRound();
  }

  server.on('upgrade', onUpgrade);
  const housekeeping = setInterval(checkClients, HEARTBEAT_MS);
  const stopChecking = bus.subscribe(ACCESS_CHANGES, ({ playerId }) => checkAccess(playerId));

  return {
    async close() {
      server.off('upgrade', onUpgrade);
      clearInterval(housekeeping);
      heartbeats.stop();
      stopChecking();
      link.close();
      topics.close();
      for (const peer of access.peers) {
        peer.flush();
        peer.socket.terminate();
      }
      await new Promise((resolve) => sockets.close(resolve));
    },
  };
}

function refuse(stream: Duplex, status: number, reason: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Connection: close',
    'Content-Type: text/plain; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(reason)}`,
  ];
  stream.once('finish', () => stream.destroy());
  stream.end(`${head.join('\r\n')}\r\n\r\n${reason}`);
}
