import { Agent, get } from 'node:http';
import { must } from '../../engine/invariant';
import { SOCKET_PATH } from '../../live/protocol';
import type { Teardown } from '../../runtime/teardown';
import type { Backend } from '../backend';
import { spawnRoom, type RoomProcess } from '../room-process';
import { startNats } from './nats';

/** As a proxy in front of the room would keep. The rest of the requests wait for one of them. */
const PAGE_CONNECTIONS = 64;

export interface Layout {
  /** So many web processes and one worker, over NATS. With none, one process does everything. */
  web?: number;
  env?: Record<string, string>;
}

interface Post {
  role: 'all' | 'web' | 'worker';
  port: string;
  /** The last is the one that runs now. */
  processes: RoomProcess[];
}

/** The production build on a backend, with no pauses of the dealer's. */
export class Venue {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: PAGE_CONNECTIONS });
  private readonly posts: Post[];
  private visits = 0;

  private constructor(
    private readonly env: Record<string, string>,
    web: number,
    private readonly natsPid?: number,
  ) {
    const roles: Post['role'][] =
      web === 0 ? ['all'] : [...Array<'web'>(web).fill('web'), 'worker'];
    this.posts = roles.map((role) => ({ role, port: '0', processes: [] }));
  }

  static async open(
    backend: Backend,
    teardown: Teardown,
    { web = 0, env }: Layout,
  ): Promise<Venue> {
    const nats = web > 0 ? await startNats(teardown) : undefined;
    const own = {
      NODE_OPTIONS: process.env.NODE_OPTIONS ?? '',
      SHUFFLEUP_PACE: '0',
      SHUFFLEUP_LOG_LEVEL: 'warn',
      ...(nats && { NATS_URL: nats.url }),
    };
    const venue = new Venue({ ...backend.env, ...own, ...env }, web, nats?.pid);
    teardown.add(async () => {
      venue.agent.destroy();
      await venue.kill('SIGTERM');
    });
    await venue.start();
    return venue;
  }

  /** The process that deals. */
  get dealer(): RoomProcess {
    return must(this.running.at(-1));
  }

  /** Of all the room's processes, and of NATS. */
  get pids(): number[] {
    return [
      ...this.running.map(({ child }) => must(child.pid)),
      ...(this.natsPid ? [this.natsPid] : []),
    ];
  }

  nextSocketUrl(): string {
    return `ws://127.0.0.1:${this.nextPort()}${SOCKET_PATH}`;
  }

  /** Prints the room's warnings and errors, and counts them. */
  complaints(): number {
    const lines = this.posts.flatMap(({ processes }) => processes.flatMap(({ log }) => log));
    for (const line of lines) console.error(line);
    return lines.length;
  }

  /** Again on the same ports, after `kill`. */
  async start(): Promise<void> {
    await Promise.all(
      this.posts.map(async (post) => {
        const process = spawnRoom(this.env, ['--role', post.role, '--port', post.port]);
        post.processes.push(process);
        post.port = new URL(await process.url).port;
      }),
    );
  }

  async kill(signal: NodeJS.Signals): Promise<void> {
    for (const { child } of this.running) child.kill(signal);
    await Promise.all(this.running.map(({ exited }) => exited));
  }

  /** Reads a page as a browser asks for it, and says whether it came. */
  load(path: string, cookie: string): Promise<boolean> {
    const [agent, port] = [this.agent, this.nextPort()];
    const headers = { cookie, 'accept-encoding': 'gzip' };
    return new Promise((resolve) => {
      get({ host: '127.0.0.1', port, path, agent, headers }, (response) => {
        response
          .resume()
          .on('close', () => resolve(response.complete && response.statusCode === 200));
      }).on('error', () => resolve(false));
    });
  }

  private get running(): RoomProcess[] {
    return this.posts.flatMap(({ processes }) => processes.slice(-1));
  }

  /** In turn, as a load balancer would choose. */
  private nextPort(): string {
    const doors = this.posts.filter(({ role }) => role !== 'worker');
    return must(doors[this.visits++ % doors.length]).port;
  }
}
