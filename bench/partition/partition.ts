/** Cuts a worker off from Postgres, from NATS and from both, and heals it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTeardown, type Teardown } from '../../runtime/teardown';
import { readFlags, wholeFlag } from '../flags';
import { printReport } from '../report';
import { SYSTEM_PATH } from '../room-process';
import { Cluster } from './cluster';
import { cutInTurn } from './cuts';
import { Network } from './network';

/** Names the network to the second start of this program, which runs in its hub. */
const NETWORK_VARIABLE = 'SHUFFLEUP_BENCH_NETWORK';

const INTERRUPTED = 130;

export async function run(args: string[]): Promise<void> {
  const { rounds, json } = readFlags(args, { rounds: wholeFlag(1, 100, 2) });
  const name = process.env[NETWORK_VARIABLE];
  const teardown = createTeardown();
  try {
    if (name) {
      const report = await cutInTurn(await Cluster.open(new Network(name), teardown), rounds);
      printReport(report, json);
      if (report.problems.length > 0) process.exitCode = 1;
    } else process.exitCode = await runAgainInHub(teardown);
  } finally {
    await teardown.run();
  }
}

/** This process stays outside, to remove the namespaces and the files however the other ends. */
async function runAgainInHub(teardown: Teardown): Promise<number> {
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());

  const folder = await mkdtemp(join(tmpdir(), 'shuffleup-partition-'));
  teardown.add(() => rm(folder, { recursive: true, force: true }));
  // Postgres runs as another user.
  await chmod(folder, 0o755);
  const network = new Network(`shuffleup-${process.pid}`);
  await network.create(teardown);
  if (signal.aborted) return INTERRUPTED;

  const inside = spawn('ip', ['netns', 'exec', network.namespaceOf('hub'), ...process.argv], {
    env: { ...process.env, PATH: SYSTEM_PATH, TMPDIR: folder, [NETWORK_VARIABLE]: network.name },
    stdio: 'inherit',
  });
  signal.addEventListener('abort', () => inside.kill());
  await once(inside, 'exit');
  return inside.exitCode ?? (interruption.signal.aborted ? INTERRUPTED : 1);
}
