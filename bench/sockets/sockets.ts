/** As many players as several web processes hold, in one event and at a human pace. */
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { must } from '../../engine/invariant';
import { sumOf } from '../../engine/prizes/apportion';
import { SECOND_MS } from '../../engine/units';
import { packagePath } from '../../runtime/package-root';
import type { Teardown } from '../../runtime/teardown';
import { withBackend, type Backend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { measureBaseline } from '../live/baseline';
import { readingOf } from '../live/meter';
import { createEvent, enter, seedMembers, type Member } from '../live/seed';
import { memoryMbOf } from '../live/usage';
import { Venue } from '../live/venue';
import { printReport } from '../report';
import { until } from '../until';
import type { Order, Result } from './crowd-process';

const BASELINE_SOCKETS = 10_000;
const SOCKETS_PER_CROWD = 10_000;

/** The first deal is at every table at once, and is `bench moments`' to measure. */
const SETTLE_MS = 9 * SECOND_MS;

export async function run(args: string[]): Promise<void> {
  const { players, web, seconds, json } = readFlags(args, {
    players: wholeFlag(27, 40_000, 30_000),
    web: wholeFlag(1, 4, 2),
    seconds: wholeFlag(1, 120, 15),
  });

  await withBackend(async (backend, teardown) => {
    const sockets = Math.min(players, BASELINE_SOCKETS);
    const floor = await measureBaseline(backend, sockets, (meter) =>
      meter.readAt('paced', seconds),
    );
    const venue = await Venue.open(backend, teardown, { web });
    const urls = Array.from({ length: web }, () => venue.nextSocketUrl());
    const crowds = await seatField(backend, teardown, urls, players);
    await delay(SETTLE_MS);

    const results = await Promise.all(
      crowds.map((crowd) => order(crowd, { type: 'measure', seconds })),
    );
    const samples = results.map((result) => must(result.samples));
    const paced = readingOf(samples, seconds * SECOND_MS);
    const report = {
      players,
      web,
      actions_per_s: paced.perSecond,
      p50_ms: paced.p50Ms,
      p99_ms: paced.p99Ms,
      every_seat_p99_ms: paced.everySeatP99Ms,
      floor_sockets: sockets,
      floor_p99_ms: floor.p99Ms,
      every_seat_ratio: paced.everySeatP99Ms / floor.p99Ms,
      rss_mb: await memoryMbOf(venue.pids, 'peak'),
      errors: sumOf(results.map(({ errors }) => errors)) + venue.complaints(),
    };
    printReport(report, json);
  });
}

/** The draw comes first, so that a table's players share a process, which times their actions. */
async function seatField(
  backend: Backend,
  teardown: Teardown,
  urls: string[],
  players: number,
): Promise<ChildProcess[]> {
  const { sql } = backend.db;
  const members = await seedMembers(backend.db, players);
  const id = await createEvent(backend, { guaranteeCents: 100 * players });
  await enter(backend, id, members);
  await sql`analyze`;
  await sql`update tournaments set starts_at = now()`;
  const tableOf = await until('the seats are drawn', async () => {
    const seats = await sql<{ userId: string; tableNumber: number }[]>`
      select user_id, table_number from tournament_entries where table_number is not null`;
    return seats.length > 0 && new Map(seats.map((seat) => [seat.userId, seat.tableNumber]));
  });

  const count = Math.ceil(players / SOCKETS_PER_CROWD);
  const crowds = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const crowd = fork(packagePath('build', 'bench', 'crowd-process.js'));
      teardown.add(() => crowd.kill());
      const isTheirs = (member: Member): boolean => must(tableOf.get(member.id)) % count === index;
      await order(crowd, { type: 'sit-down', id, urls, members: members.filter(isTheirs) });
      return crowd;
    }),
  );
  await until('the first hands are dealt', async () => {
    return (await sql`select from private.open_hands limit 1`).length;
  });
  return crowds;
}

async function order(crowd: ChildProcess, message: Order): Promise<Result> {
  crowd.send(message);
  const answered = once(crowd, 'message') as Promise<[Result]>;
  const [result] = await Promise.race([answered, once(crowd, 'exit').then(() => [])]);
  return must(result, 'a process of players has ended');
}
