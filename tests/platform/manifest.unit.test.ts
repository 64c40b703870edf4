import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import { NODE_FLAG } from '../../bench/room-process';
import { packagePath } from '../../runtime/package-root';

const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const { '': root, ...locked } = JSON.parse(read('package-lock.json')).packages;
const range: string = manifest.engines.node;

const oldest = range.split('||').map((part) => semver.minVersion(part));
const lines = oldest.slice(0, -1).map(({ major, minor }) => `${major}.${minor}+`);
const inWords = `Node ${lines.join(', ')}, or ${oldest.at(-1).major} and later`;

test('every package runs on every Node that "engines" allows', () => {
  const narrower = Object.entries(locked)
    .filter(([, { engines }]) => engines?.node && !semver.subset(range, engines.node))
    .map(([path, { engines }]) => `${path} needs ${engines.node}`);
  // An optional binary for 32-bit Windows, which docs/running.md mentions.
  expect(narrower).toEqual(['node_modules/@img/sharp-win32-ia32 needs ^20.9.0']);
});

test('the lockfile has the manifest’s ranges, and names no registry', () => {
  const { engines, dependencies, devDependencies } = manifest;
  expect(root).toMatchObject({ engines, dependencies, devDependencies });
  expect(Object.keys(locked).filter((path) => locked[path].resolved)).toEqual([]);
});

test('postgres is pinned, because the pool uses its insides', () => {
  expect(manifest.dependencies.postgres).toBe(locked['node_modules/postgres'].version);
});

test.each(['README.md', 'docs/running.md'])('%s names the same versions of Node', (path) => {
  expect(read(path)).toContain(inWords);
});

test.each(['package.json', 'deploy/shuffleup.service', 'Dockerfile', 'docs/running.md'])(
  '%s gives Node the flag that the benchmarks use',
  (path) => expect(read(path).match(/--max-semi-space-size=\d+/g)).toEqual([NODE_FLAG]),
);
