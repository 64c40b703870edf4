import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { must } from '../../engine/invariant';
import { LOOPBACK } from '../../runtime/listen';
import type { Teardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { SYSTEM_PATH } from '../room-process';

/** The machine's own `nats-server`, on a free port. */
export async function startNats(
  teardown: Teardown,
  host = LOOPBACK,
): Promise<{ url: string; pid: number }> {
  const server = spawn('nats-server', ['--addr', host, '--port', '-1'], {
    env: { ...process.env, PATH: SYSTEM_PATH },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(server, 'spawn').catch(() => {
    throw new UserError('A run of several processes needs nats-server, which is not on the PATH.');
  });
  const exited = once(server, 'exit');
  teardown.add(async () => {
    server.kill();
    await exited;
  });

  let log = '';
  const address = await new Promise<string>((resolve, reject) => {
    server.stderr.on('data', (text: Buffer) => {
      log += text.toString();
      const found = /client connections on (\S+)\s[^]*Server is ready/.exec(log)?.[1];
      if (found) resolve(found);
    });
    void exited.then(() => reject(new Error(`NATS did not start:\n${log}`)));
  });
  return { url: `nats://${address}`, pid: must(server.pid) };
}
