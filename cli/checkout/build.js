import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run } from './run.js';
import { precompress } from './web-assets.js';

/** @typedef {keyof typeof TARGETS} Target */

const SHARED = [
  'package-lock.json',
  'engine',
  'files',
  'runtime',
  'supabase',
  'db',
  'live',
  'club',
  'app',
];
const KEEP_REPLACED_MS = 10 * 60_000;

/** Each target is made in `build/.staging/<name>` and then moved to `build/<name>`. */
const TARGETS = {
  cli: {
    title: 'the command line',
    sources: [...SHARED, 'jobs', 'cli'],
    /** @param {string} outdir */
    make: (outdir) =>
      bundle(outdir, {
        main: 'cli/main.ts',
        'database-service': 'supabase/local/database-service.ts',
        'auth-service': 'supabase/local/auth-service.ts',
      }),
  },
  web: {
    title: 'the web app',
    sources: [...SHARED, 'public', 'cli/checkout', 'remix.config.js', 'vite.config.ts'],
    /** @param {string} outdir remix.config.js names the same folder. */
    async make(outdir) {
      await run(process.execPath, ['node_modules/@remix-run/dev/dist/cli.js', 'vite:build'], {
        env: { ...process.env, NODE_ENV: 'production' },
      });
      await precompress(join(outdir, 'client', 'assets'));
    },
  },
  bench: {
    title: 'the benchmarks',
    sources: [...SHARED, 'jobs', 'cli', 'bench'],
    /** @param {string} outdir */
    make: (outdir) =>
      bundle(outdir, {
        main: 'bench/main.ts',
        'baseline-server': 'bench/live/baseline-server.ts',
        'crowd-process': 'bench/sockets/crowd-process.ts',
        'heap-probe': 'bench/churn/heap-probe.ts',
        'peak-probe': 'bench/files/peak-probe.ts',
      }),
  },
};

/** @param {Target} target */
export function isBuilt(target) {
  const stamp = stampFile(target);
  return fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === stampOf(target);
}

/** @param {Target} target */
export async function build(target) {
  console.error(`Building ${TARGETS[target].title}...`);
  const stamp = stampOf(target);
  const staging = join(ROOT, 'build', '.staging', target);
  fs.rmSync(staging, { recursive: true, force: true });
  await TARGETS[target].make(staging);
  fs.rmSync(stampFile(target), { force: true });
  publish(staging, join(ROOT, 'build', target));
  fs.writeFileSync(stampFile(target), stamp);
}

/**
 * @param {string} outdir
 * @param {Record<string, string>} entryPoints
 */
async function bundle(outdir, entryPoints) {
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    // What a command imports lazily stays in a file of its own, so the others start without it.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'silent',
  });
}

/**
 * A running command may yet load a file of the build that it started with. So files are moved in
 * one by one, the entry points (whose paths are shortest) last, and replaced ones stay for a while.
 *
 * @param {string} staging
 * @param {string} destination
 */
function publish(staging, destination) {
  const fresh = filesIn(staging).sort((a, b) => b.length - a.length);
  for (const file of fresh) {
    fs.mkdirSync(dirname(join(destination, file)), { recursive: true });
    fs.renameSync(join(staging, file), join(destination, file));
  }
  for (const file of filesIn(destination).filter((name) => !fresh.includes(name))) {
    const path = join(destination, file);
    if (Date.now() - fs.statSync(path).mtimeMs > KEEP_REPLACED_MS) fs.rmSync(path);
  }
}

/** @param {string} folder */
function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.isFile());
}

/** @param {Target} target */
function stampFile(target) {
  return join(ROOT, 'build', `.${target}.stamp`);
}

/** @param {Target} target */
function stampOf(target) {
  const hash = createHash('sha256');
  for (const source of TARGETS[target].sources.filter((name) => fs.existsSync(join(ROOT, name)))) {
    const isFolder = fs.statSync(join(ROOT, source)).isDirectory();
    for (const file of isFolder ? filesIn(join(ROOT, source)).sort() : ['']) {
      const stats = fs.statSync(join(ROOT, source, file), { throwIfNoEntry: false });
      hash.update(JSON.stringify([source, file, stats?.size, stats?.mtimeMs]));
    }
  }
  return hash.digest('hex');
}
