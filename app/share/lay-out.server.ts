import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { isValidElement, type FunctionComponent, type ReactNode } from 'react';
import type { Font, SatoriOptions } from 'satori';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];
const WEIGHTS = [600, 800] as const;

const SCRIPT = `
  const { parentPort, workerData: { satori, art, options } } = require('node:worker_threads');
  require(satori).default(art, options).then((svg) => parentPort.postMessage(svg));`;

/**
 * As SVG. Loading satori and its fonts takes half a second, for which no table should wait, so
 * it gets a thread. Pictures are rare, and the thread's memory is given back after each.
 */
export async function layOut(
  art: ReactNode,
  size: { width: number; height: number },
): Promise<string> {
  const { resolve } = createRequire(import.meta.url);
  const options: SatoriOptions = { ...size, fonts: await readFonts(resolve) };
  const workerData = { satori: resolve('satori'), art: plainTree(art), options };
  const [svg] = (await once(new Worker(SCRIPT, { eval: true, workerData }), 'message')) as [string];
  return svg;
}

function readFonts(resolve: (name: string) => string): Promise<Font[]> {
  return Promise.all(
    SUBSETS.flatMap((name) =>
      WEIGHTS.map(async (weight) => ({
        name,
        weight,
        data: await readFile(
          resolve(`@fontsource/inter/files/inter-${name}-${weight}-normal.woff`),
        ),
      })),
    ),
  );
}

/** With its components called, since a function cannot be sent to another thread. */
function plainTree(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(plainTree);
  if (!isValidElement<{ children?: unknown }>(node)) return node;
  const { type, props } = node;
  if (typeof type !== 'string') return plainTree((type as FunctionComponent<typeof props>)(props));
  return { type, props: { ...props, children: plainTree(props.children) } };
}
