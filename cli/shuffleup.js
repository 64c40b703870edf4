#!/usr/bin/env node
import { existsSync } from 'node:fs';

const OLDEST_NODE = 20;
const PARENT_CHECK_MS = 250;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(`Shuffleup needs Node ${OLDEST_NODE} or later, and this is ${process.version}.`);
  process.exit(1);
}

// npm hands a signal to the shell that it started, and some shells die without passing it on.
if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

// An installed package has no sources, and comes built.
if (existsSync(new URL('main.ts', import.meta.url))) {
  const { prepareOrExit } = await import('./checkout/prepare.js');
  const args = process.argv.slice(2);
  const serves = args.includes('start') && !args.includes('--help') && !args.includes('-h');
  await prepareOrExit(serves ? ['cli', 'web'] : ['cli']);
}

await import(new URL('../build/cli/main.js', import.meta.url).href);
