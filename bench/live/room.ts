import { readFile } from 'node:fs/promises';
import { must } from '../../engine/invariant';
import { SOCKET_PATH } from '../../live/protocol';
import type { Backend } from '../backend';
import { spawnRoom } from '../room-process';
import { until } from '../until';
import { gatherCrowd, type Guest } from './crowd';
import { Meter, type Reading } from './meter';
import { attendAsPlayer } from './player';
import { seedEvent } from './seed';

export interface RoomReadings {
  paced: Reading;
  saturated: Reading;
  /** For each action while saturated: the room's own processor time, and Postgres's log. */
  cpuMicroseconds: number;
  walBytes: number;
  peakRssMb: number;
  errors: number;
}

/** Linux counts processor time in hundredths of a second. */
const MICROSECONDS_PER_TICK = 10_000;

/** One MTT on the production build, with no pauses of the dealer's. */
export async function measureRoom(
  backend: Backend,
  players: number,
  seconds: number,
): Promise<RoomReadings> {
  const { db } = backend;
  const room = spawnRoom({ ...backend.env, SHUFFLEUP_PACE: '0', SHUFFLEUP_LOG_LEVEL: 'warn' });
  const proc = (file: string): Promise<string> =>
    readFile(`/proc/${must(room.child.pid)}/${file}`, 'utf8');
  async function spent(): Promise<{ ticks: number; bytes: number }> {
    const [user, system] = (await proc('stat')).split(') ')[1]?.split(' ').slice(11, 13) ?? [];
    const [wal] = await db.sql<
      { bytes: number }[]
    >`select (pg_current_wal_lsn() - '0/0')::bigint as bytes`;
    return { ticks: Number(user) + Number(system), bytes: must(wal).bytes };
  }

  try {
    const url = (await room.url).replace('http', 'ws') + SOCKET_PATH;
    const { id, cookies } = await seedEvent(db, players);
    const meter = new Meter();
    const guests = cookies.map((cookie): Guest => ({
      url,
      cookie,
      attend: (socket) => attendAsPlayer(socket, id, meter),
    }));
    const dismiss = await gatherCrowd(guests, meter);
    await db.sql`update tournaments set starts_at = now()`;
    await until(
      'the first hands are dealt',
      async () => (await db.sql`select from private.open_hands limit 1`).length,
    );

    const paced = await meter.read('paced', seconds);
    let before = { ticks: 0, bytes: 0 };
    const saturated = await meter.read(
      'saturated',
      seconds,
      async () => void (before = await spent()),
    );
    const after = await spent();
    dismiss();
    for (const line of room.log) console.error(line);
    return {
      paced,
      saturated,
      cpuMicroseconds: ((after.ticks - before.ticks) * MICROSECONDS_PER_TICK) / saturated.actions,
      walBytes: (after.bytes - before.bytes) / saturated.actions,
      peakRssMb: Number(/VmHWM:\s+(\d+)/.exec(await proc('status'))?.[1]) / 1024,
      errors: meter.errors + room.log.length,
    };
  } finally {
    room.child.kill('SIGTERM');
    await room.exited;
  }
}
