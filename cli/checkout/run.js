import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the checkout. What it prints is shown only if it fails, and it does not outlive
 * a signal that ends this process.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { ...options, cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output += String(chunk)));
  }

  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    child.once('exit', () => process.kill(process.pid, signal));
    child.kill(signal);
  };
  process.once('SIGINT', passOn).once('SIGTERM', passOn);
  try {
    await once(child, 'close');
  } finally {
    process.off('SIGINT', passOn).off('SIGTERM', passOn);
  }
  if (child.exitCode !== 0) throw new Error(`${output}\n"${program} ${args.join(' ')}" failed.`);
}
