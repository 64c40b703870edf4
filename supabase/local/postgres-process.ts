import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { closeSync, lchownSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../runtime/user-error';

interface User {
  uid: number;
  gid: number;
}

const FOLDER_DESCRIPTOR = 3;

/**
 * Runs one of Postgres's programs on `folder`, with its output appended to `logFile`. `args` is
 * given the path by which the program can reach the folder.
 *
 * Postgres refuses to run as root, and the user that it runs as instead may not be allowed through
 * the folder's parents (`/root`, say). So on Linux it inherits the folder already open and names it
 * by that descriptor, and no parent's permissions have to be loosened.
 */
export function spawnPostgres(
  program: string,
  { folder, logFile }: { folder: string; logFile: string },
  args: (reachableFolder: string) => string[],
): ChildProcess {
  const user = process.getuid?.() === 0 ? handOver(folder) : undefined;
  const byDescriptor = user !== undefined && process.platform === 'linux';
  // None of the owner's PG* variables may steer the private cluster.
  const env: Partial<NodeJS.ProcessEnv> = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  const log = openSync(logFile, 'a', 0o600);
  const inherited = byDescriptor ? [openSync(folder, 'r')] : [];
  try {
    return spawn(program, args(byDescriptor ? `/proc/self/fd/${FOLDER_DESCRIPTOR}` : folder), {
      ...user,
      cwd: '/',
      env: env as NodeJS.ProcessEnv,
      stdio: ['ignore', log, log, ...inherited],
      // Out of the terminal's reach: on Ctrl-C the room still needs its database to save.
      detached: true,
    });
  } finally {
    for (const descriptor of [log, ...inherited]) closeSync(descriptor);
  }
}

/** Returns the folder's owner, after giving it to an ordinary user if it belongs to root. */
function handOver(folder: string): User {
  const { uid, gid } = statSync(folder);
  if (uid !== 0) return { uid, gid };

  const user = lookUp('postgres') ?? lookUp('nobody');
  if (!user) {
    throw new UserError(
      'Postgres does not run as root, and there is no "postgres" or "nobody" user to run it as. ' +
        'Start Shuffleup as another user.',
    );
  }
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const entry of [...entries, '.']) lchownSync(join(folder, entry), user.uid, user.gid);
  return user;
}

function lookUp(name: string): User | undefined {
  const id = (flag: string) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout);
  const uid = id('-u');
  return uid > 0 ? { uid, gid: id('-g') } : undefined;
}
