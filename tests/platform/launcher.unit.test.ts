import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { packagePath } from '../../runtime/package-root';
import { spawnProgram } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const SOURCES = [
  'engine',
  'files',
  'runtime',
  'supabase',
  'db',
  'live',
  'club',
  'jobs',
  'app',
  'cli',
];
const MANIFESTS = ['package.json', 'package-lock.json', 'tsconfig.json'];

async function copyOf(paths: string[]): Promise<string> {
  const folder = await tempFolder();
  for (const path of paths) await cp(packagePath(path), join(folder, path), { recursive: true });
  return folder;
}

const node = (folder: string, ...args: string[]) =>
  spawnProgram(process.execPath, args, {}, folder).result;

test('a checkout builds once, again when it changes, and never as an installed package', async () => {
  const checkout = await copyOf([...SOURCES, ...MANIFESTS]);
  await symlink(packagePath('node_modules'), join(checkout, 'node_modules'));
  const launch = () => node(checkout, 'cli/shuffleup.js', '--version');
  const quiet = { status: 0, stdout: `${version}\n`, stderr: '' };
  const building = { ...quiet, stderr: 'Building the command line...\n' };

  const racers = await Promise.all([launch(), launch(), launch()]);
  racers.sort((a, b) => a.stderr.length - b.stderr.length);
  expect(racers).toEqual([quiet, quiet, building]);
  expect(existsSync(join(checkout, 'build/web'))).toBe(false);

  await appendFile(join(checkout, 'runtime/user-error.ts'), '\n');
  expect(await launch()).toEqual(building);

  await appendFile(join(checkout, 'runtime/user-error.ts'), 'const = ;');
  expect(await launch()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('runtime/user-error.ts'),
  });

  for (const path of ['cli/main.ts', 'cli/checkout', 'runtime']) {
    await rm(join(checkout, path), { recursive: true });
  }
  expect(await launch()).toEqual(quiet);
});

test('packages are installed when they are missing, and only then', async () => {
  const checkout = await copyOf(['cli/checkout', 'runtime/process-lock.js']);
  const npm = (...args: string[]) =>
    spawnProgram('npm', [...args, '--offline', '--no-audit'], {}, checkout).result;
  await writeFile(join(checkout, 'package.json'), '{ "type": "module" }');
  for (const name of ['chips', 'cards', 'felt']) {
    await mkdir(join(checkout, name));
    await writeFile(join(checkout, name, 'package.json'), JSON.stringify({ name, version }));
  }
  const prepare = async () => (await node(checkout, 'cli/checkout/main.js')).stderr;

  await npm('install', './chips', '--package-lock-only');
  const lockfile = await readFile(join(checkout, 'package-lock.json'), 'utf8');
  expect(await prepare()).toBe('Installing packages...\n');
  expect(await readFile(join(checkout, 'package-lock.json'), 'utf8')).toBe(lockfile);

  await npm('install', './cards');
  expect(await prepare()).toBe('');

  // As after a pull that brings a new package.
  const record = join(checkout, 'node_modules/.package-lock.json');
  const installed = await readFile(record);
  await npm('install', './felt', '--package-lock-only');
  await writeFile(record, installed);
  expect(await prepare()).toBe('Installing packages...\n');
  expect(existsSync(join(checkout, 'node_modules/felt'))).toBe(true);
});
