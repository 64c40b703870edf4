import type { Database } from '../../db/pool';
import { createStructure } from '../../db/structures';
import { createTournament } from '../../db/tournaments/create';
import { invariant } from '../../engine/invariant';
import { until } from '../until';
import type { Witness } from './witness';

/** Shorter than most outages, and with no time bank: a clock that ran through one would show. */
const ACTION_SECONDS = 8;

/** Plays one short multi-table event after another, until `keepGoing` says no. */
export async function playEvents(
  db: Database,
  witnesses: readonly Witness[],
  keepGoing: () => boolean,
): Promise<void> {
  const levels = [{ level: 1, small: 25, big: 50, ante: 5, duration: 0.05 }];
  const structure = await createStructure(db.sql, { name: 'Chaos', levels });
  invariant(structure.ok, 'the structure is valid');

  for (let number = 1; keepGoing(); number++) {
    const name = `Chaos ${number}`;
    const id = await until(`${name} is made`, async () => {
      // An attempt that was cut may have committed.
      const [made] = await db.sql<
        { id: string }[]
      >`select id from tournaments where name = ${name}`;
      if (made) return made.id;
      const outcome = await createTournament(db, {
        name,
        type: 'SNG',
        structureId: structure.id,
        maxPlayers: witnesses.length,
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
    for (const witness of witnesses) witness.play(id);
    await Promise.all(witnesses.map((witness) => witness.register(id)));

    const isSettled = async (): Promise<boolean> =>
      (await db.sql`select from tournaments where id = ${id} and status = 'completed'`).length > 0;
    // While faults keep coming, an event may take as long as they make it.
    await until(`${name} is completed`, isSettled, keepGoing);
  }
}
