import { Agent, get } from 'node:http';
import { must } from '../../engine/invariant';
import { SOCKET_PATH } from '../../live/protocol';
import type { Teardown } from '../../runtime/teardown';
import type { Backend } from '../backend';
import { spawnRoom, type RoomProcess } from '../room-process';

/** As a proxy in front of the room would keep. The rest of the requests wait for one of them. */
const PAGE_CONNECTIONS = 64;

/** The production build on a backend, with no pauses of the dealer's. */
export class Venue {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: PAGE_CONNECTIONS });
  private readonly processes: RoomProcess[] = [];
  private port = '0';

  private constructor(private readonly env: Record<string, string>) {}

  static async open({ env }: Backend, teardown: Teardown, more = {}): Promise<Venue> {
    const venue = new Venue({ ...env, SHUFFLEUP_PACE: '0', SHUFFLEUP_LOG_LEVEL: 'warn', ...more });
    teardown.add(async () => {
      venue.agent.destroy();
      await venue.kill('SIGTERM');
    });
    await venue.start();
    return venue;
  }

  get process(): RoomProcess {
    return must(this.processes.at(-1));
  }

  get pid(): number {
    return must(this.process.child.pid);
  }

  get socketUrl(): string {
    return `ws://127.0.0.1:${this.port}${SOCKET_PATH}`;
  }

  /** Prints the room's warnings and errors, and counts them. */
  complaints(): number {
    const lines = this.processes.flatMap(({ log }) => log);
    for (const line of lines) console.error(line);
    return lines.length;
  }

  /** Again on the same port, after `kill`. */
  async start(): Promise<void> {
    this.processes.push(spawnRoom(this.env, ['--port', this.port]));
    this.port = new URL(await this.process.url).port;
  }

  async kill(signal: NodeJS.Signals): Promise<void> {
    this.process.child.kill(signal);
    await this.process.exited;
  }

  /** Reads a page as a browser asks for it, and says whether it came. */
  load(path: string, cookie: string): Promise<boolean> {
    const { agent, port } = this;
    const headers = { cookie, 'accept-encoding': 'gzip' };
    return new Promise((resolve) => {
      get({ host: '127.0.0.1', port, path, agent, headers }, (response) => {
        response
          .resume()
          .on('close', () => resolve(response.complete && response.statusCode === 200));
      }).on('error', () => resolve(false));
    });
  }
}
