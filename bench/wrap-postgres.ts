import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Teardown } from '../runtime/teardown';
import { UserError } from '../runtime/user-error';
import { findPostgres } from '../supabase/local/postgres-programs';

interface Changes {
  env?: Record<string, string>;
  /** These override the local stack's own. */
  settings?: Record<string, string>;
}

/**
 * Makes a folder of Postgres's programs whose server runs with some changes, for `startBackend`.
 * The server can read any other file that is put there.
 */
export async function wrapPostgres(
  teardown: Teardown,
  changesIn: (folder: string) => Changes,
): Promise<string> {
  const [postgres] = findPostgres(process.env.SHUFFLEUP_POSTGRES_BIN);
  if (!postgres) throw new UserError('Run "apt install postgresql" first.');
  const folder = await mkdtemp(join(tmpdir(), 'shuffleup-postgres-'));
  teardown.add(() => rm(folder, { recursive: true }));
  // Postgres may run as another user.
  await chmod(folder, 0o755);

  const { env = {}, settings = {} } = changesIn(folder);
  const list = (values: Record<string, string>, lead = ''): string =>
    Object.entries(values)
      .map(([name, value]) => `${lead}${name}='${value}'`)
      .join(' ');
  const exec = (name: string): string => `exec '${join(postgres.binDir, name)}' "$@"`;
  const scripts = {
    postgres: `${list(env)} ${exec('postgres')} ${list(settings, '-c ')}`,
    initdb: exec('initdb'),
  };
  for (const [name, script] of Object.entries(scripts)) {
    await writeFile(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return folder;
}
