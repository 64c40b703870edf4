import { createTournament } from '../../club/tournaments/save';
import type { Database } from '../../db/pool';
import type { Backend } from '../backend';
import { seedStructure } from '../live/seed';
import { until } from '../until';
import type { Witness } from './witness';

/** Shorter than most outages, and with no time bank: a clock that ran through one would show. */
const ACTION_SECONDS = 8;

/** By the monotonic clock, a moment before an event started and one after it ended. */
export interface Span {
  tournamentId: string;
  from: number;
  to: number;
}

/** Each group plays one short multi-table event after another, until `keepGoing` says no. */
export async function playEvents(
  backend: Backend,
  groups: readonly (readonly Witness[])[],
  keepGoing: () => boolean,
): Promise<Span[]> {
  const levels = [{ level: 1, small: 25, big: 50, ante: 5, duration: 0.05 }];
  const structureId = await seedStructure(backend.db, levels);
  const spans: Span[] = [];
  let made = 0;
  await Promise.all(
    groups.map(async (witnesses) => {
      while (keepGoing()) {
        const id = await makeEvent(backend, `Chaos ${++made}`, structureId, witnesses.length);
        spans.push(await playEvent(backend.db, id, witnesses, keepGoing));
      }
    }),
  );
  return spans;
}

function makeEvent(
  backend: Backend,
  name: string,
  structureId: string,
  players: number,
): Promise<string> {
  return until(`${name} is made`, async () => {
    // An attempt that was cut may have committed.
    const [made] = await backend.db.sql<
      { id: string }[]
    >`select id from tournaments where name = ${name}`;
    if (made) return made.id;
    const outcome = await createTournament(backend, {
      name,
      type: 'SNG',
      structureId,
      maxPlayers: players,
      seatsPerTable: 4,
      startingStack: 600,
      buyInCents: 100,
      feeCents: 10,
      guaranteeCents: 1500,
      actionSeconds: ACTION_SECONDS,
      timeBankSeconds: 0,
      disconnectSeconds: 0,
    });
    return outcome.ok && outcome.id;
  });
}

async function playEvent(
  db: Database,
  id: string,
  witnesses: readonly Witness[],
  keepGoing: () => boolean,
): Promise<Span> {
  const [last, ...others] = witnesses;
  for (const witness of witnesses) witness.play(id);
  await Promise.all(others.map((witness) => witness.register(id)));
  const from = performance.now();
  await last?.register(id);

  const isSettled = async (): Promise<boolean> =>
    (await db.sql`select from tournaments where id = ${id} and status = 'completed'`).length > 0;
  // While faults keep coming, an event may take as long as they make it.
  await until(`${id} is completed`, isSettled, keepGoing);
  return { tournamentId: id, from, to: performance.now() };
}
