import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { connectNats } from '../../live/nats/connect';
import { NatsBus, type NatsBusOptions } from '../../live/nats/nats-bus';
import { listen } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { spawnProgram, type CliProcess } from '../support/cli';
import { NATS_PATH } from '../support/programs';
import { tempFolder } from '../support/temp-folder';

export type Nats = Awaited<ReturnType<typeof startNats>>;

/** A real server on loopback, for the length of one test. */
export async function startNats(config = '') {
  const file = join(await tempFolder(), 'nats.conf');
  await writeFile(file, `host: 127.0.0.1\nport: -1\n${config}\n`);
  let server: CliProcess;

  const nats = {
    /** A new one at each start, and 0 while it is down. A link's port stays the same. */
    port: 0,
    async start() {
      server = spawnProgram(NATS_PATH, ['--config', file]);
      await expect.poll(() => server.output.stderr, { interval: 5 }).toContain('Server is ready');
      nats.port = Number(/client connections on \S+:(\d+)/.exec(server.output.stderr)[1]);
    },
    async kill() {
      nats.port = 0;
      server.child.kill('SIGKILL');
      await server.result;
    },
    link: () => openLink(() => nats.port),

    /** One more process's bus, on a link of its own. */
    async join(options: Partial<NatsBusOptions> = {}) {
      const link = await nats.link();
      const connection = await connectNats({ servers: [link.address] }, 'test', 30_000);
      const usual = { room: 'test', log: createLogger('silent'), requestTimeoutMs: 100_000 };
      const bus = await NatsBus.open(connection, { ...usual, ...options });
      onTestFinished(() => bus.close());
      return { bus, link };
    },
  };
  onTestFinished(nats.kill);
  await nats.start();
  return nats;
}

/** The network between a client and the server, which a test can break. */
async function openLink(serverPort: () => number) {
  const sockets = new Set<Socket>();
  let state: 'up' | 'cut' | 'silent' = 'up';
  const relay = createServer({ noDelay: true }, (near) => {
    if (state !== 'up' || serverPort() === 0) return near.destroy();
    const far = connect({ port: serverPort(), host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (data) => state === 'up' && to.write(data));
      from.on('error', () => {});
      from.on('close', () => sockets.delete(from) && to.end());
    }
  });
  const port = await listen(relay, 0);
  const become = (next: typeof state) => {
    state = next;
    if (next !== 'silent') for (const socket of sockets) socket.destroy();
  };
  onTestFinished(async () => {
    become('cut');
    await once(relay.close(), 'close');
  });
  return {
    address: `127.0.0.1:${port}`,
    cut: () => become('cut'),
    /** Drops what is sent, and tells neither end. */
    silence: () => become('silent'),
    mend: () => become('up'),
  };
}
