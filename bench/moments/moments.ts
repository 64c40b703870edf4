/** The moments at which a whole field needs the room at once. None may cost anybody a turn. */
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '../../engine/units';
import type { Teardown } from '../../runtime/teardown';
import { withBackend, type Backend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { gatherCrowd } from '../live/crowd';
import { Meter } from '../live/meter';
import type { Place } from '../live/player';
import { createEvent, enter, seedMembers, seedStructure } from '../live/seed';
import { memoryMbOf } from '../live/usage';
import { Venue } from '../live/venue';
import { printReport } from '../report';
import { until } from '../until';
import { comingBack, waitingInLobby } from './arrivals';
import { duelAt } from './duel';

/** Play is measured for this long after each moment. */
const AFTERMATH_MS = 8 * SECOND_MS;
const FIRST_LEVEL_MINUTES = 0.25;
/** A round of hand-for-hand lasts as long as its slowest table, so there they think faster. */
const BUBBLE_THINK_MS = SECOND_MS;

export async function run(args: string[]): Promise<void> {
  const { players, web, json } = readFlags(args, {
    players: wholeFlag(27, 10_000, 1000),
    web: wholeFlag(0, 4, 0),
  });
  printReport(
    await withBackend((backend, teardown) => measure(backend, teardown, players, web)),
    json,
  );
}

async function measure(
  backend: Backend,
  teardown: Teardown,
  players: number,
  web: number,
): Promise<object> {
  const { db } = backend;
  const venue = await Venue.open(backend, teardown, { web });
  const members = await seedMembers(db, players);
  const id = await createNearlyAllPaid(backend, players);
  await enter(backend, id, members);
  await db.sql`analyze`;
  const meter = new Meter();
  const place: Place = { venue, meter };
  const [untilKill, untilEnd] = [new AbortController(), new AbortController()];
  const field = { place, id, members };

  const inFeed = (type: string, count = 1): Promise<unknown> =>
    until(`the feed tells of "${type}"`, async () => {
      const found = await db.sql`
        select from tournament_events where tournament_id = ${id} and type = ${type}`;
      return found.length >= count;
    });

  async function moment(happen: () => Promise<unknown>): Promise<object> {
    let seconds = 0;
    const { actions, p99Ms, longestMs } = await meter.during(async () => {
      const began = performance.now();
      await happen();
      seconds = (performance.now() - began) / SECOND_MS;
      await delay(AFTERMATH_MS);
    });
    return { seconds, actions, p99_ms: p99Ms, longest_ms: longestMs };
  }

  let dismiss = await gatherCrowd(
    members.map((member) => waitingInLobby({ ...field, closed: untilKill.signal }, member)),
    meter,
  );
  const start = await moment(async () => {
    await db.sql`update tournaments set starts_at = now()`;
    await until(
      'the first hands are dealt',
      async () => (await db.sql`select from private.open_hands limit 1`).length,
    );
  });
  const level = await moment(() => inFeed('level', 2));

  // A request that died with the room would count as an error.
  untilKill.abort();
  await meter.pagesLoaded();
  const firstPeakMb = await memoryMbOf(venue.pids, 'peak');
  const restart = await moment(async () => {
    const killed = venue.kill('SIGKILL');
    dismiss();
    await killed;
    await venue.start();
    const guests = members.map((member) =>
      comingBack({ ...field, closed: untilEnd.signal }, member),
    );
    dismiss = await gatherCrowd(guests, meter, players);
    await inFeed('resumed');
  });

  meter.thinkMs = BUBBLE_THINK_MS;
  const bubble = await moment(async () => {
    place.style = duelAt(1);
    await inFeed('bubble');
    place.style = duelAt(2);
    await inFeed('in-the-money');
    delete place.style;
  });

  const timedOut = await db.sql`
    select from tournament_entries where play_state ->> 'sittingOut' is not null`;
  untilEnd.abort();
  dismiss();
  await meter.pagesLoaded();
  return {
    players,
    moments: { start, level, restart, bubble },
    turns_lost: meter.turnsLost + timedOut.length,
    rss_mb: Math.max(firstPeakMb, await memoryMbOf(venue.pids, 'peak')),
    errors: meter.errors + venue.complaints(),
  };
}

/** All but two are paid, so that the bubble comes with the whole field still in. */
async function createNearlyAllPaid(backend: Backend, players: number): Promise<string> {
  const levels = [
    { level: 1, small: 25, big: 50, ante: 0, duration: FIRST_LEVEL_MINUTES },
    { level: 2, small: 50, big: 100, ante: 0, duration: 60 },
  ];
  const structureId = await seedStructure(backend.db, levels);
  const percent = Math.floor(((players - 2) / players) * 10_000) / 100;
  return createEvent(backend, {
    structureId,
    guaranteeCents: 100 * players,
    prizes: { kind: 'share-paid', percent },
  });
}
