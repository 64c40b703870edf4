import { withBackend } from '../backend';
import { readFlags, switchFlag, wholeFlag } from '../flags';
import { printReport } from '../report';
import { measureBaseline } from './baseline';
import { measureRoom } from './room';

export async function run(args: string[]): Promise<void> {
  const flags = readFlags(args, {
    players: wholeFlag(2, 15_000, 1000),
    seconds: wholeFlag(1, 120, 6),
    spectators: wholeFlag(0, 3000, 0),
    readers: wholeFlag(0, 1000, 0),
    web: wholeFlag(0, 4, 0),
    'sit-and-gos': switchFlag,
  });
  const { players, seconds, spectators, readers, web } = flags;

  await withBackend(async (backend, teardown) => {
    const baseline = await measureBaseline(backend, players, async (meter) => ({
      paced: await meter.readAt('paced', seconds),
      saturated: await meter.readAt('saturated', seconds),
    }));
    const scene = { players, spectators, readers, web, sitAndGos: flags['sit-and-gos'] };
    const room = await measureRoom(backend, teardown, scene, seconds);
    const { paced, saturated } = room;
    const report = {
      players,
      paced: {
        p50_ms: paced.p50Ms,
        p99_ms: paced.p99Ms,
        floor_p99_ms: baseline.paced.p99Ms,
        every_seat_p99_ms: paced.everySeatP99Ms,
      },
      saturated: {
        actions_per_s: saturated.perSecond,
        floor_actions_per_s: baseline.saturated.perSecond,
        p99_ms: saturated.p99Ms,
        floor_p99_ms: baseline.saturated.p99Ms,
        every_seat_p99_ms: saturated.everySeatP99Ms,
        cpu_us_per_action: room.spent.roomMicroseconds / saturated.actions,
        ...(web > 0 && {
          worker_cpu_us_per_action: room.spent.dealerMicroseconds / saturated.actions,
        }),
        postgres_cpu_us_per_action: room.spent.postgresMicroseconds / saturated.actions,
        wal_bytes_per_action: room.spent.walBytes / saturated.actions,
      },
      ...(spectators + readers > 0 && {
        onlookers: {
          watched_table_longest_ms: paced.watchedLongestMs,
          spectator_longest_ms: paced.spectatorLongestMs,
          pages_loaded: paced.pages,
          page_p99_ms: paced.pageP99Ms,
        },
      }),
      rss_mb: room.peakRssMb,
      errors: room.errors,
    };
    printReport(report, flags.json);
  });
}
