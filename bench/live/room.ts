import { must } from '../../engine/invariant';
import type { Teardown } from '../../runtime/teardown';
import type { Backend } from '../backend';
import { until } from '../until';
import { gatherCrowd } from './crowd';
import { Meter, SEATS, type Reading } from './meter';
import { reader, spectator } from './onlookers';
import { player } from './player';
import { createEvent, enter, seedMembers, type Member } from './seed';
import { memoryMbOf, watchUsage, type Usage } from './usage';
import { Venue } from './venue';

export interface Scene {
  players: number;
  /** Members who all watch one table. */
  spectators: number;
  /** Players who also have the event's page open. */
  readers: number;
  /** Each table is an event of its own. */
  sitAndGos: boolean;
  /** Web processes beside a worker, or 0 for a room in one process. */
  web: number;
}

export interface RoomReadings {
  paced: Reading;
  saturated: Reading;
  /** While saturated. */
  spent: Usage;
  peakRssMb: number;
  errors: number;
}

export async function measureRoom(
  backend: Backend,
  teardown: Teardown,
  scene: Scene,
  seconds: number,
): Promise<RoomReadings> {
  const { db } = backend;
  const venue = await Venue.open(backend, teardown, { web: scene.web });
  const members = await seedMembers(db, scene.players + scene.spectators);
  const events = await createEvents(backend, members.slice(0, scene.players), scene);
  const { id: first, field } = must(events[0]);
  const watched = scene.sitAndGos || scene.players <= SEATS ? 0 : 1;

  const meter = new Meter();
  const place = { venue, meter };
  const dismiss = await gatherCrowd(
    [
      ...events.flatMap((event) => event.field.map((member) => player(place, event.id, member))),
      ...members.slice(scene.players).map((member) => spectator(place, first, watched, member)),
      ...field.slice(0, scene.readers).map((member) => reader(place, first, field.length, member)),
    ],
    meter,
  );
  if (scene.sitAndGos) for (const event of events) await enter(backend, event.id, event.field);
  else await db.sql`update tournaments set starts_at = now()`;
  await until('the first hands are dealt', async () => {
    const dealing = await db.sql`select distinct tournament_id from private.open_hands`;
    return dealing.length === events.length;
  });

  const paced = await meter.readAt('paced', seconds);
  await meter.settle('saturated');
  const spentSince = await watchUsage(db.sql, venue);
  const saturated = await meter.read(seconds);
  const spent = await spentSince();
  dismiss();
  await meter.pagesLoaded();
  const peakRssMb = await memoryMbOf(venue.pids, 'peak');
  return { paced, saturated, spent, peakRssMb, errors: meter.errors + venue.complaints() };
}

/** A sit-and-go starts when it is full, so its field is not entered yet. */
async function createEvents(
  backend: Backend,
  players: Member[],
  { sitAndGos }: Scene,
): Promise<{ id: string; field: Member[] }[]> {
  const events = [];
  if (sitAndGos) {
    for (let from = 0; from + 1 < players.length; from += SEATS) {
      const field = players.slice(from, from + SEATS);
      const id = await createEvent(backend, {
        type: 'SNG',
        startsAt: null,
        maxPlayers: field.length,
      });
      events.push({ id, field });
    }
  } else {
    const id = await createEvent(backend, { guaranteeCents: 100 * players.length });
    await enter(backend, id, players);
    events.push({ id, field: players });
  }
  // As autovacuum would have done in the hours that such a field takes to register.
  await backend.db.sql`analyze`;
  return events;
}
