import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { dataPaths } from '../../supabase/local/data-folder';
import { runCli, spawnCli, type CliProcess, type CliResult, type Env } from './cli';
import { copyFolder } from './copy-folder';
import { TEST_ENGINE } from './programs';

export interface RoomOptions {
  demo?: boolean;
  /** Settings, such as `{ SHUFFLEUP_PACE: '0' }`. */
  env?: Env;
  /** To start a room again. A folder given here is not deleted by `stop`. */
  dataDir?: string;
  /** Starts in an empty folder, where otherwise it gets a copy of one that is already migrated. */
  firstStart?: boolean;
  port?: number;
}

export interface Room {
  url: string;
  /** The one-time link that makes the first admin, while there is none. */
  adminLink: string | undefined;
  dataDir: string;
  process: CliProcess;
  databaseUrl(): Promise<string>;
  /** Runs another command on this room, such as `['audit', '--json']`. */
  cli(args: string[]): Promise<CliResult>;
  stop(signal?: NodeJS.Signals): Promise<CliResult>;
}

/** Starts the real, built product on a free port and waits until it serves. */
export async function startRoom(options: RoomOptions = {}): Promise<Room> {
  const dataDir = options.dataDir ?? (await newDataFolder(options));
  const env = { SHUFFLEUP_DATA: dataDir, ...options.env };
  const flags = ['--port', String(options.port ?? 0), ...(options.demo ? ['--demo'] : [])];
  const server = await spawnCli(['start', ...flags], env);

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<CliResult> {
    server.child.kill(signal);
    const result = await server.result;
    if (!options.dataDir) await rm(dataDir, { recursive: true, force: true });
    return result;
  }

  const banner = await readBanner(server).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    ...banner,
    dataDir,
    process: server,
    databaseUrl: async () =>
      JSON.parse(await readFile(dataPaths(dataDir).address, 'utf8')).databaseUrl,
    cli: (args) => runCli(args, env),
    stop,
  };
}

async function newDataFolder({ firstStart, env = {} }: RoomOptions): Promise<string> {
  const dataDir = await mkdtemp(join(tmpdir(), 'shuffleup-room-'));
  const template = inject('template');
  const fits = !env.DATABASE_URL && (env.SHUFFLEUP_DATABASE ?? TEST_ENGINE) === TEST_ENGINE;
  if (template && fits && !firstStart) await copyFolder(template.dataDir, dataDir);
  return dataDir;
}

export function readBanner(server: CliProcess): Promise<Pick<Room, 'url' | 'adminLink'>> {
  return new Promise((resolve, reject) => {
    function check(): void {
      if (!server.output.stdout.includes('Ctrl-C')) return;
      const links = server.output.stdout.match(/https?:\/\/\S+/g) ?? [];
      resolve({ url: links[0], adminLink: links.find((link) => link.includes('/join/')) });
    }
    check();
    server.child.stdout?.on('data', check);
    server.result.then(({ status, stderr }) => {
      reject(new Error(`The room ended with status ${status}:\n${stderr}`));
    }, reject);
  });
}
