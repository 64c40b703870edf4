import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { reservePort } from '../../runtime/listen';
import { spawnProgram } from '../support/cli';
import { PGBOUNCER_PATH } from '../support/programs';
import { tempFolder } from '../support/temp-folder';

/** A real pooler in front of a database, for the length of one test. Returns its URL. */
export async function startPgBouncer(
  databaseUrl: string,
  settings: Record<string, string | number>,
): Promise<string> {
  const url = new URL(databaseUrl);
  const port = await reservePort();
  const file = join(await tempFolder(), 'pgbouncer.ini');
  const database = url.pathname.slice(1);
  const target = `host=${url.hostname} port=${url.port} user=${url.username} password=${url.password}`;
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'any',
    // It refuses to run as root.
    ...(process.getuid?.() === 0 && { user: 'nobody' }),
    ...settings,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
  await writeFile(
    file,
    ['[databases]', `${database} = ${target}`, '[pgbouncer]', ...lines].join('\n'),
  );

  const pooler = spawnProgram(PGBOUNCER_PATH, [file]);
  onTestFinished(async () => {
    pooler.child.kill('SIGKILL');
    await pooler.result;
  });
  await expect.poll(() => pooler.output.stderr, { interval: 10 }).toContain('process up');
  url.port = String(port);
  return url.href;
}
