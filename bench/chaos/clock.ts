import { existsSync, readdirSync } from 'node:fs';
import { chmod, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Teardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { findPostgres } from '../../supabase/local/postgres-programs';

/** The date and time of the room and its Postgres, which libfaketime lets us set. */
export interface Clock {
  /** Puts a process on this clock. */
  env: Record<string, string>;
  /** A folder of Postgres's programs that run on it. */
  postgresBin: string;
  step: (seconds: number) => Promise<void>;
}

export async function createClock(teardown: Teardown): Promise<Clock> {
  const [postgres] = findPostgres(process.env.SHUFFLEUP_POSTGRES_BIN);
  const library = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .map((folder) => join('/usr/lib', folder, 'faketime/libfaketimeMT.so.1'))
    .find((path) => existsSync(path));
  if (!postgres || !library) throw new UserError('Run "apt install postgresql libfaketime" first.');

  const folder = await mkdtemp(join(tmpdir(), 'shuffleup-clock-'));
  teardown.add(() => rm(folder, { recursive: true }));
  // Postgres may run as another user.
  await chmod(folder, 0o755);
  const file = join(folder, 'offset');
  const env = {
    LD_PRELOAD: library,
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    FAKETIME_DISABLE_SHM: '1',
    NO_FAKE_STAT: '1',
  };
  const settings = Object.entries(env).map(([name, value]) => `${name}='${value}'`);
  for (const [name, prefix] of Object.entries({ postgres: settings.join(' '), initdb: '' })) {
    const script = `#!/bin/sh\n${prefix} exec '${join(postgres.binDir, name)}' "$@"\n`;
    await writeFile(join(folder, name), script, { mode: 0o755 });
  }

  let offsetSeconds = 0;
  async function step(seconds: number): Promise<void> {
    offsetSeconds += seconds;
    await writeFile(`${file}.new`, `${offsetSeconds < 0 ? '' : '+'}${offsetSeconds}\n`);
    await rename(`${file}.new`, file);
  }
  await step(0);
  return { env, postgresBin: folder, step };
}
