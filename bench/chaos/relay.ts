import { connect, createServer, type Socket } from 'node:net';
import { listen, LOOPBACK } from '../../runtime/listen';

/** Stands between a client and its database, as a network does. */
export interface Relay {
  url: string;
  /** The connections that are open carry nothing more, not even their end. New ones work. */
  silence: () => void;
  /** As the operating system would, some hours later. */
  dropSilent: () => void;
  close: () => void;
}

export async function openRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const working = new Set<Socket>();
  const all = new Set<Socket>();

  function carry(from: Socket, to: Socket): void {
    working.add(from);
    all.add(from);
    from.on('data', (bytes) => working.has(from) && to.write(bytes));
    from.on('end', () => working.has(from) && to.end());
    from.on('error', () => undefined);
    from.on('close', () => {
      all.delete(from);
      if (working.delete(from)) to.destroySoon();
    });
  }

  const options = { noDelay: true, allowHalfOpen: true };
  const server = createServer(options, (client) => {
    const database = connect({ ...options, host: LOOPBACK, port });
    carry(client, database);
    carry(database, client);
  });
  url.port = String(await listen(server, 0));
  return {
    url: url.href,
    silence: () => working.clear(),
    dropSilent() {
      for (const socket of all) if (!working.has(socket)) socket.destroy();
    },
    close() {
      server.close();
      for (const socket of all) socket.destroy();
    },
  };
}
