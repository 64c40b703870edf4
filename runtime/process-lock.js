// Plain JavaScript, because the launcher takes this lock before anything is installed or built.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const BOOT_ID = '/proc/sys/kernel/random/boot_id';

/** @typedef {{ held: true, release: () => void } | { held: false, holderPid: number }} Lock */

/**
 * Takes the lock that `folder` stands for. Each contender writes its own claim and then looks for
 * others, so two can never both win, and a killed holder's claim simply stops counting.
 *
 * @param {string} folder
 * @param {number} [patienceMs]
 * @returns {Promise<Lock>}
 */
export async function takeLock(folder, patienceMs = 300) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const release = claim(folder, process.pid);
    const claims = readClaims(folder);
    const holder = claims.find(({ pid, live }) => live && pid !== process.pid);
    if (!holder) {
      for (const { live, remove } of claims) if (!live) remove();
      return { held: true, release };
    }
    release();
    if (performance.now() > deadline) return { held: false, holderPid: holder.pid };
    await delay(20 + Math.random() * 80);
  }
}

/**
 * Records that a process is at work, and returns the function that withdraws the record.
 *
 * @param {string} folder
 * @param {number} pid
 * @returns {() => void}
 */
export function claim(folder, pid) {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, claimName(folder, pid, birthOf(pid)));
  writeFileSync(path, '');
  return () => rmSync(path, { force: true });
}

/**
 * @param {string} folder
 * @returns {{ pid: number, live: boolean, remove: () => void }[]}
 */
export function readClaims(folder) {
  mkdirSync(folder, { recursive: true });
  return readdirSync(folder)
    .filter((name) => /^\d+-/.test(name))
    .map((name) => {
      const pid = Number.parseInt(name, 10);
      const birth = birthOf(pid);
      return {
        pid,
        live: birth !== undefined && name === claimName(folder, pid, birth),
        remove: () => rmSync(join(folder, name), { force: true }),
      };
    });
}

/**
 * The birth time voids a claim whose process id was reused; the inode, one in a copied folder.
 *
 * @param {string} folder
 * @param {number} pid
 * @param {string | undefined} birth
 */
function claimName(folder, pid, birth) {
  const identity = JSON.stringify([statSync(folder).ino, birth]);
  return `${pid}-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}`;
}

/**
 * @param {number} pid
 * @returns {string | undefined} When the process began, or nothing if it has ended.
 */
function birthOf(pid) {
  try {
    if (process.platform === 'linux') {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const startTicks = fields[18];
      const boot = existsSync(BOOT_ID) ? readFileSync(BOOT_ID, 'utf8') : '';
      return state === 'Z' ? undefined : JSON.stringify([boot, startTicks]);
    }
    process.kill(pid, 0);
    if (process.platform === 'win32') return 'unknown';
    const env = { ...process.env, TZ: 'UTC', LC_ALL: 'C' };
    return spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }).stdout;
  } catch {
    return undefined;
  }
}
