import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** After a restart a whole field connects at once. The system may allow fewer. */
const WAITING_CONNECTIONS = 16_384;

/** Resolves to the port in use, which the system chooses when `port` is 0. */
export async function listen(server: Server, port: number, host = LOOPBACK): Promise<number> {
  await once(server.listen(port, host, WAITING_CONNECTIONS), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Binds a port and lets it go again. Rejects with the system's error if it cannot be had. */
export async function tryPort(port: number, host = LOOPBACK): Promise<number> {
  const server = createServer((socket) => socket.destroy());
  const bound = await listen(server, port, host);
  await once(server.close(), 'close');
  return bound;
}

/**
 * A free port for a program that cannot choose its own. One connection is made to it and closed
 * from its end, so Linux hands it to nobody else for a minute, yet lets a server ask for it.
 */
export async function reservePort(): Promise<number> {
  const server = createServer((socket) => socket.end());
  const port = await listen(server, 0);
  await once(connect(port, LOOPBACK).resume(), 'close');
  await once(server.close(), 'close');
  return port;
}
