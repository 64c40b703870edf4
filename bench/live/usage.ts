/** What the room and Postgres have used, from Linux's `/proc`. */
import { readFile } from 'node:fs/promises';
import type { Sql } from '../../db/pool';
import { must } from '../../engine/invariant';
import { sumOf } from '../../engine/prizes/apportion';
import type { Venue } from './venue';

export interface Usage {
  /** With NATS's, if there are several processes. */
  roomMicroseconds: number;
  dealerMicroseconds: number;
  postgresMicroseconds: number;
  walBytes: number;
}

interface Totals {
  room: number;
  dealer: number;
  backends: Map<number, number>;
  wal: number;
}

/** Linux counts processor time in hundredths of a second. */
const MICROSECONDS_PER_TICK = 10_000;

/** Returns the function that tells what has been used since. */
export async function watchUsage(sql: Sql, venue: Venue): Promise<() => Promise<Usage>> {
  async function read(): Promise<Totals> {
    const [wal] = await sql<{ bytes: number; pids: number[] }[]>`
      select (pg_current_wal_lsn() - '0/0')::bigint as bytes,
        array(select pid from pg_stat_activity) as pids`;
    const backends = new Map<number, number>();
    for (const pid of must(wal).pids) backends.set(pid, await microsecondsOf(pid).catch(() => 0));
    const room = sumOf(await Promise.all(venue.pids.map(microsecondsOf)));
    const dealer = await microsecondsOf(must(venue.dealer.child.pid));
    return { room, dealer, backends, wal: must(wal).bytes };
  }

  const before = await read();
  return async () => {
    const after = await read();
    let postgresMicroseconds = 0;
    for (const [pid, used] of after.backends) {
      postgresMicroseconds += Math.max(0, used - (before.backends.get(pid) ?? 0));
    }
    return {
      roomMicroseconds: after.room - before.room,
      dealerMicroseconds: after.dealer - before.dealer,
      postgresMicroseconds,
      walBytes: after.wal - before.wal,
    };
  };
}

export async function memoryMbOf(pids: number[], when: 'peak' | 'now'): Promise<number> {
  const line = when === 'peak' ? /VmHWM:\s+(\d+)/ : /VmRSS:\s+(\d+)/;
  const statuses = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/status`, 'utf8')));
  return sumOf(statuses.map((status) => Number(line.exec(status)?.[1]))) / 1024;
}

async function microsecondsOf(pid: number): Promise<number> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
  const [user, system] = stat.split(') ')[1]?.split(' ').slice(11, 13) ?? [];
  return (Number(user) + Number(system)) * MICROSECONDS_PER_TICK;
}
