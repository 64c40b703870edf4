/** Events, sockets and pages come and go, while the room's memory is watched. */
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { audit } from '../../db/audit/audit';
import type { Action, LegalActions } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import { MINUTE_MS } from '../../engine/units';
import { packagePath } from '../../runtime/package-root';
import { withBackend, type Backend } from '../backend';
import { readFlags, wholeFlag } from '../flags';
import { gatherCrowd } from '../live/crowd';
import { Meter } from '../live/meter';
import { player, type Place } from '../live/player';
import { createEvent, enter, seedMembers, type Member } from '../live/seed';
import { memoryMbOf } from '../live/usage';
import { Venue } from '../live/venue';
import { printReport } from '../report';

const EVENTS_AT_ONCE = 6;
const PLAYERS = 6;
const SAMPLES = 12;
const THINK_MS = 100;
const MEGABYTE = 1024 * 1024;

export async function run(args: string[]): Promise<void> {
  const { minutes, json } = readFlags(args, { minutes: wholeFlag(1, 120, 60) });
  await withBackend(async (backend, teardown) => {
    const { db } = backend;
    const probe = pathToFileURL(packagePath('build', 'bench', 'heap-probe.js'));
    const venue = await Venue.open(backend, teardown, {
      env: { NODE_OPTIONS: `--import=${probe.href}` },
    });
    const members = await seedMembers(db, EVENTS_AT_ONCE * PLAYERS);
    const meter = new Meter();
    meter.thinkMs = THINK_MS;

    const endsAt = performance.now() + minutes * MINUTE_MS;
    let events = 0;
    const playing = Array.from({ length: EVENTS_AT_ONCE }, async (_, lane) => {
      const field = members.slice(lane * PLAYERS, (lane + 1) * PLAYERS);
      for (; performance.now() < endsAt; events++)
        await playEvent(backend, { venue, meter, style: callDown }, field);
    });

    const samples = [];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await delay((minutes * MINUTE_MS) / SAMPLES);
      const memory = {
        ...(await heapOf(venue)),
        rss_mb: await memoryMbOf(venue.pids, 'now'),
      };
      samples.push({ minute: (minutes * sample) / SAMPLES, events, ...memory });
    }
    await Promise.all(playing);
    const [played] = await db.sql<{ hands: number }[]>`select count(*) as hands from private.hands`;
    const errors = meter.errors + venue.complaints() + (await audit(db)).length;
    printReport({ minutes, events, hands: must(played).hands, samples, errors }, json);
  });
}

/** A short-stacked sit-and-go, from its creation until its players have looked at the results. */
async function playEvent(backend: Backend, place: Place, field: Member[]): Promise<void> {
  const settings = { startsAt: null, seatsPerTable: PLAYERS, startingStack: 100 };
  const id = await createEvent(backend, { type: 'SNG', ...settings });
  const guests = field.map((member) => player(place, id, member));
  const dismiss = await gatherCrowd(guests, place.meter);
  await enter(backend, id, field);
  const isSettled = async (): Promise<boolean> =>
    (await backend.db.sql`select from tournaments where id = ${id} and settled_at is not null`)
      .length > 0;
  const givesUpAt = performance.now() + 10 * MINUTE_MS;
  while (!(await isSettled())) {
    if (performance.now() > givesUpAt) throw new Error(`Event ${id} did not end`);
    await delay(1000);
  }
  dismiss();
  for (const path of ['/', `/tournaments/${id}`, `/tournaments/${id}/hands`, '/wallet']) {
    await place.meter.timePage(() => place.venue.load(path, must(field[0]).cookie));
  }
}

function callDown({ call }: LegalActions): Action {
  return { type: call === 0 ? 'check' : 'call' };
}

/** Code is counted apart: it grows for as long as V8 finds more to compile, and is no leak. */
async function heapOf({ dealer: { child } }: Venue): Promise<Record<string, number>> {
  const answer = once(must(child.stdout), 'data');
  child.kill('SIGUSR2');
  const [data, code] = JSON.parse(String((await answer)[0])) as [number, number];
  return { heap_mb: (data + code) / MEGABYTE, data_mb: data / MEGABYTE, code_mb: code / MEGABYTE };
}
