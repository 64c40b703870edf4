import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** npm's own record of what it has finished installing. */
const INSTALLED = join(ROOT, 'node_modules', '.package-lock.json');

export function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = readPackages(INSTALLED);
  return Object.entries(readPackages(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/** Not `npm ci`, which would empty node_modules under a room that is running. */
export async function install() {
  console.error('Installing packages...');
  const flags = ['--include=dev', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags], { shell: process.platform === 'win32' });
}

/** @param {string} lockfile */
function readPackages(lockfile) {
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(lockfile, 'utf8'));
  return /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */ (
    parsed
  ).packages;
}
