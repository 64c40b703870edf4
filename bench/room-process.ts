import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../runtime/package-root';

/** The built product, running `shuffleup start` in a process of its own. */
export interface RoomProcess {
  child: ChildProcess;
  /** Its address, once it serves. */
  url: Promise<string>;
  /** Its exit status, or null if a signal ended it. */
  exited: Promise<number | null>;
  /** The lines of its log. */
  log: string[];
}

/** Debian keeps `ip` and `nats-server` in the folder that this adds. */
export const SYSTEM_PATH = `${process.env.PATH}:/usr/sbin`;

/** As `npm start`, the systemd unit and the Docker image run it. */
export const NODE_FLAG = '--max-semi-space-size=64';

export function spawnRoom(
  env: Record<string, string>,
  flags: string[] = [],
  networkNamespace?: string,
): RoomProcess {
  const main = packagePath('build', 'cli', 'main.js');
  const args = [NODE_FLAG, main, 'start', '--port', '0', ...flags];
  if (networkNamespace) args.unshift('netns', 'exec', networkNamespace, process.execPath);
  const child = spawn(networkNamespace ? 'ip' : process.execPath, args, {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const log: string[] = [];
  child.stderr.on('data', (text: Buffer) => log.push(...text.toString().trimEnd().split('\n')));
  const exited = once(child, 'exit').then(([status]) => status as number | null);

  const url = new Promise<string>((resolve, reject) => {
    let banner = '';
    child.stdout.on('data', (text: Buffer) => {
      banner += text.toString();
      if (banner.includes('Ctrl-C')) resolve(/http:\S+/.exec(banner)?.[0] ?? '');
    });
    void exited.then(() => reject(new Error(`The room did not start:\n${log.join('\n')}`)));
  });
  // A room may be killed on purpose before anybody has asked for its address.
  url.catch(() => undefined);
  return { child, url, exited, log };
}
