import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { prepare } from '../../cli/checkout/prepare.js';
import { packagePath } from '../../runtime/package-root';
import { SETTING_NAMES } from '../../runtime/settings';

export type Env = Record<string, string | undefined>;

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface CliProcess {
  child: ChildProcess;
  /** What it has printed so far. */
  output: Omit<CliResult, 'status'>;
  /** Resolves once it has ended, and so has everything that shares its output. */
  result: Promise<CliResult>;
}

/** The settings of whoever runs the tests must not point a test at their real room. */
const INHERITED_SETTINGS = ['SHUFFLEUP_DATABASE', 'SHUFFLEUP_POSTGRES_BIN'];

const builds = new Map<string, Promise<void>>();

export async function buildOnce(target: 'cli' | 'web'): Promise<void> {
  if (!builds.has(target)) builds.set(target, prepare([target]));
  await builds.get(target);
}

export function spawnProgram(
  program: string,
  args: string[],
  env: Env = {},
  cwd = packagePath(),
): CliProcess {
  const inherited = Object.entries(process.env).filter(
    ([name]) => INHERITED_SETTINGS.includes(name) || !SETTING_NAMES.includes(name),
  );
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), NODE_ENV: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  return {
    child,
    output,
    result: once(child, 'close').then(([status]) => ({ status, ...output })),
  };
}

/** Starts the built command line. */
export async function spawnCli(args: string[], env: Env = {}): Promise<CliProcess> {
  await buildOnce('cli');
  if (args[0] === 'start') await buildOnce('web');
  return spawnProgram(process.execPath, [packagePath('build/cli/main.js'), ...args], env);
}

export async function runCli(args: string[], env: Env = {}): Promise<CliResult> {
  return (await spawnCli(args, env)).result;
}
