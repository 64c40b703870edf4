// Both ends of a part of the local stack that runs in a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../runtime/package-root';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';

export interface Running {
  url: string;
  stop(): Promise<void>;
}

export interface Service extends Running {
  /** Resolves when the process has ended, for whatever reason. */
  ended: Promise<void>;
}

type Report = { url: string } | { refusal: string; code?: string };

/** The options travel over the private channel, since arguments are visible to other users. */
export async function startService(name: 'database' | 'auth', options: object): Promise<Service> {
  const child = fork(packagePath('build', 'cli', `${name}-service.js`), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    // Out of the terminal's reach: on Ctrl-C the room stops first, and then its stack.
    detached: true,
  });
  const ended = once(child, 'exit').then(() => undefined);
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await ended;
  }

  child.send(options);
  const [report] = ((await Promise.race([once(child, 'message'), ended])) ?? []) as Report[];
  if (report && 'url' in report) return { url: report.url, stop, ended };
  await stop();
  const refusal = report?.refusal ?? `The local ${name} process ended while it was starting.`;
  throw Object.assign(new UserError(refusal), { code: report?.code });
}

/** Runs until the parent lets go of the channel, which it also does by being killed. */
export async function runService(start: (options: never) => Promise<Running>): Promise<void> {
  // A service manager signals all of a unit's processes at once, but the room must save first.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  const report = (message: Report) => process.send?.(message, () => undefined);

  // The parent may have gone while this process was loading.
  if (!process.connected) return;
  const released = once(process, 'disconnect');
  const [options] = (await Promise.race([once(process, 'message'), released])) as unknown[];
  if (options === undefined) return;

  const running = await start(options as never).catch((error: unknown) => {
    // On a full disk any error may come first, and it is the parent that looks for the cause.
    const lead = error instanceof UserError ? '' : 'The local stack could not start: ';
    report({ refusal: lead + messageOf(error), code: codeOf(error) });
  });
  if (running) report({ url: running.url });
  await released;
  await running?.stop();
  process.exit();
}
