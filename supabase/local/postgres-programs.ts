import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { UserError } from '../../runtime/user-error';

export interface PostgresPrograms {
  binDir: string;
  major: number;
}

/** The oldest release that Supabase itself runs. */
export const OLDEST_POSTGRES = 15;

/** Folders that hold one subfolder for each installed version: Debian, Homebrew, Red Hat. */
const VERSIONED_FOLDERS = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
  ['/usr', /^pgsql-\d+$/],
] as const;

/** The usable Postgres servers on this machine, newest first, or only the one in `binDir`. */
export function findPostgres(binDir?: string): PostgresPrograms[] {
  const found = [...new Set(binDir ? [binDir] : likelyFolders())]
    .flatMap(inspect)
    .filter(({ major }) => major >= OLDEST_POSTGRES)
    .sort((a, b) => b.major - a.major);
  if (binDir && found.length === 0) {
    throw new UserError(
      `SHUFFLEUP_POSTGRES_BIN: ${binDir} does not hold "postgres" and "initdb" of version ` +
        `${OLDEST_POSTGRES} or later.`,
    );
  }
  return found;
}

function likelyFolders(): string[] {
  const onPath = (process.env.PATH ?? '').split(delimiter);
  const versioned = VERSIONED_FOLDERS.flatMap(([parent, pattern]) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(parent, name, 'bin')),
  );
  return [...onPath, output('pg_config', '--bindir'), ...versioned].filter(Boolean);
}

function inspect(folder: string): PostgresPrograms[] {
  if (!['postgres', 'initdb'].every((name) => existsSync(join(folder, name)))) return [];
  const server = realpathSync(join(folder, 'postgres'));
  const major = /\(PostgreSQL\) (\d+)/.exec(output(server, '--version'))?.[1];
  return major ? [{ binDir: dirname(server), major: Number(major) }] : [];
}

function output(program: string, flag: string): string {
  const { status, stdout } = spawnSync(program, [flag], { encoding: 'utf8', cwd: '/' });
  return status === 0 ? stdout.trim() : '';
}
