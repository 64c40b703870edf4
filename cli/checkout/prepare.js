// Plain JavaScript with no packages: it runs in a fresh clone, before anything is installed.
import { join } from 'node:path';
import { takeLock } from '../../runtime/process-lock.js';
import { build, isBuilt } from './build.js';
import { install, isInstalled } from './install.js';
import { ROOT } from './run.js';

/** @typedef {import('./build.js').Target} Target */

/**
 * Installs the packages and builds the targets, skipping whatever is up to date.
 *
 * @param {Target[]} targets
 */
export async function prepare(targets) {
  await unlessDone('install', isInstalled, install);
  for (const target of targets) {
    await unlessDone(
      target,
      () => isBuilt(target),
      () => build(target),
    );
  }
}

/** @param {Target[]} targets */
export async function prepareOrExit(targets) {
  try {
    await prepare(targets);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/**
 * Of several commands that start at once, one does the work and the rest find it done.
 *
 * @param {string} step
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
async function unlessDone(step, isDone, work) {
  if (isDone()) return;
  const lock = await takeLock(join(ROOT, 'build', '.locks', step), Infinity);
  try {
    if (!isDone()) await work();
  } finally {
    if (lock.held) lock.release();
  }
}
