// How the browser's files are cut and stored.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** The first that fits an entry point is its part of the site. Every page loads `shell`. */
const PARTS = {
  shell: /\/app\/(entry\.client\.tsx|root\.tsx|routes\/[^/]+\.ts)(\?|$)/,
  table: /\/app\/routes\/(play|tournaments\.\$id\.(play|tables\.\$number))\.tsx/,
  admin: /\/app\/routes\/admin\./,
  pages: /\/app\/routes\//,
  later: /./,
};

/**
 * Left alone, Rollup makes a file for each set of pages that share code, and a page loads dozens.
 * This makes one for each set of parts. What only one page uses stays in that page's file.
 *
 * @returns {import('vite').Rollup.GetManualChunk}
 */
export function chunkByPart() {
  /** @type {Map<string, string[]> | undefined} */
  let users;
  return (id, graph) => {
    users ??= entriesByModule(graph);
    const entries = users.get(id) ?? [];
    if (entries.length < 2) return undefined;
    const parts = new Set(entries.map(partOf));
    if (parts.has('shell')) return 'shell';
    // A table must open quickly on a phone, so its code is two files: its own, and what it shares.
    if (parts.has('table')) return parts.has('pages') || parts.has('admin') ? 'common' : 'table';
    return [...parts].sort().join('-');
  };
}

/** @param {string} entry */
function partOf(entry) {
  return Object.entries(PARTS).find(([, pattern]) => pattern.test(entry))?.[0];
}

/** @param {import('vite').Rollup.ManualChunkMeta} graph */
function entriesByModule({ getModuleIds, getModuleInfo }) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const entry of getModuleIds()) {
    const info = getModuleInfo(entry);
    if (!info?.isEntry && !info?.dynamicImporters.length) continue;
    const reached = new Set([entry]);
    for (const id of reached) {
      users.set(id, [...(users.get(id) ?? []), entry]);
      for (const imported of getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
    }
  }
  return users;
}

/**
 * A CSS module's name for one of its classes. Vite's own ends in a line number, which compresses badly.
 *
 * @param {string} name
 * @param {string} _file
 * @param {string} css
 */
export function scopedName(name, _file, css) {
  return `${name}_${createHash('sha256').update(css).digest('base64url').slice(0, 5)}`;
}

/**
 * Stores each file compressed too, so that the room does not compress it for every visitor.
 *
 * @param {string} folder
 */
export async function precompress(folder) {
  await Promise.all(
    (await readdir(folder)).map(async (name) => {
      const path = join(folder, name);
      const plain = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(plain));
      await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
    }),
  );
}
