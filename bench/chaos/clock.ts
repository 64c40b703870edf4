import { existsSync, readdirSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '../../engine/units';
import type { Teardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { wrapPostgres } from '../wrap-postgres';

/** The date and time of the room and its Postgres, which libfaketime lets us set. */
export interface Clock {
  /** Puts a process on this clock. */
  env: Record<string, string>;
  /** A folder of Postgres's programs that run on it. */
  postgresBin: string;
  step: (seconds: number) => Promise<void>;
}

/** Each process reads the offset once a second, so one written just before a second ends reaches all together. */
const WRITE_AHEAD_MS = 50;

export async function createClock(teardown: Teardown): Promise<Clock> {
  const library = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .map((folder) => join('/usr/lib', folder, 'faketime/libfaketimeMT.so.1'))
    .find((path) => existsSync(path));
  if (!library) throw new UserError('Run "apt install postgresql libfaketime" first.');

  const envIn = (folder: string) => ({
    LD_PRELOAD: library,
    FAKETIME_TIMESTAMP_FILE: join(folder, 'offset'),
    // Without a cache, every look at the time would open the file.
    FAKETIME_CACHE_DURATION: '0',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    FAKETIME_DISABLE_SHM: '1',
    NO_FAKE_STAT: '1',
  });
  const postgresBin = await wrapPostgres(teardown, (folder) => ({ env: envIn(folder) }));
  const env = envIn(postgresBin);
  const file = env.FAKETIME_TIMESTAMP_FILE;
  await writeFile(file, '+0\n');

  let offsetSeconds = 0;
  async function step(seconds: number): Promise<void> {
    offsetSeconds += seconds;
    await writeFile(`${file}.new`, `${offsetSeconds < 0 ? '' : '+'}${offsetSeconds}\n`);
    await delay(SECOND_MS - ((Date.now() + WRITE_AHEAD_MS) % SECOND_MS));
    await rename(`${file}.new`, file);
    await delay(SECOND_MS - (Date.now() % SECOND_MS));
  }
  return { env, postgresBin, step };
}
