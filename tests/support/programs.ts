import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_PATH, onPath } from '../../bench/programs';
import { findPostgres } from '../../supabase/local/postgres-programs';

/** Real Postgres, unless the machine has none or SHUFFLEUP_DATABASE asks for PGlite. */
export const TEST_ENGINE =
  process.env.SHUFFLEUP_DATABASE !== 'pglite' &&
  findPostgres(process.env.SHUFFLEUP_POSTGRES_BIN).length > 0
    ? 'postgres'
    : 'pglite';

export const HEADLESS_SHELL_PATH = onPath('chromium-headless-shell').find(existsSync);

/** Debian puts it in /usr/sbin, which is on root's PATH only. */
export const NATS_PATH = [...onPath('nats-server'), '/usr/sbin/nats-server'].find(existsSync);

export const PGBOUNCER_PATH = [...onPath('pgbouncer'), '/usr/sbin/pgbouncer'].find(existsSync);

/** For LD_PRELOAD. Debian keeps it in a folder named after the processor. */
export const FAKETIME_LIBRARY = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => join('/usr/lib', folder, 'faketime/libfaketime.so.1'))
  .find(existsSync);

const canMount =
  process.platform === 'linux' &&
  (process.getuid?.() === 0 || spawnSync('sudo', ['-n', 'true']).status === 0);

const PROGRAMS = {
  mount: { present: canMount, install: 'Linux, as root or with a sudo that asks for no password' },
  libfaketime: { present: FAKETIME_LIBRARY !== undefined, install: '"apt install libfaketime"' },
  pgbouncer: {
    present: PGBOUNCER_PATH !== undefined,
    install: '"apt install pgbouncer" or "brew install pgbouncer"',
  },
  'nats-server': {
    present: NATS_PATH !== undefined,
    install: '"apt install nats-server" or "brew install nats-server"',
  },
  openssl: { present: onPath('openssl').some(existsSync), install: '"apt install openssl"' },
  postgres: {
    present: TEST_ENGINE === 'postgres',
    install: '"apt install postgresql" or "brew install postgresql@17"',
  },
  chromium: {
    present: CHROMIUM_PATH !== undefined,
    install:
      '"apt install chromium chromium-headless-shell", or put the path of a Chrome in SHUFFLEUP_CHROMIUM',
  },
};

/**
 * For `describe.skipIf(lacks('postgres', 'the row lock tests'))`. Says what is skipped and how to
 * install the program, and under CI fails instead.
 */
export function lacks(program: keyof typeof PROGRAMS, tests: string): boolean {
  const { present, install } = PROGRAMS[program];
  if (present) return false;
  const advice = `${program} is missing. Install it with ${install}.`;
  if (process.env.CI === 'true') throw new Error(`Cannot run ${tests}: ${advice}`);
  process.stderr.write(`Skipping ${tests}: ${advice}\n`);
  return true;
}
