import { invariant } from '../engine/invariant';
import { STANDARD_STRUCTURES } from '../engine/structures/standard-structures';
import { addBotsWithin } from './entries/add-bots';
import type { Database, Sql } from './pool';
import { readClub } from './settings/club';
import { createStructure } from './structures/structures';
import { insertTournament } from './tournaments/create';
import type { TournamentInput } from './tournaments/settings';

const STRUCTURE_NAME = 'Demo: one-minute levels';
const MTT_BOTS = 24;
const TABLE_SEATS = 6;
const PRICE = { buyInCents: 1000, feeCents: 100 };

/** Makes whichever of the two demo events is missing, and returns the ids of those it made. */
export async function makeDemoEvents(db: Database): Promise<string[]> {
  if ((await missingTypes(db.sql)).length === 0) return [];
  return db.transaction(async (tx) => {
    await tx`select pg_advisory_xact_lock(hashtext('shuffleup demo'))`;
    const ids = [];
    for (const type of await missingTypes(tx)) ids.push(await makeEvent(tx, type));
    return ids;
  });
}

/** An MTT that fell overdue while the room was off waits for an admin, so it does not count. */
async function missingTypes(sql: Sql): Promise<('MTT' | 'SNG')[]> {
  const going = await sql<{ type: string }[]>`
    select type from tournaments
    where demo and ended_at is null and not overdue
      and (type = 'MTT' or (status = 'registering' and current_players < max_players))`;
  return (['MTT', 'SNG'] as const).filter((type) => !going.some((event) => event.type === type));
}

async function makeEvent(tx: Sql, type: 'MTT' | 'SNG'): Promise<string> {
  const [{ made } = { made: 0 }] = await tx<{ made: number }[]>`
    select count(*) as made from tournaments where demo and type = ${type}`;
  const { startingCents } = await readClub(tx);
  const common = { type, structureId: await demoStructure(tx), seatsPerTable: TABLE_SEATS };
  // Short stacks bring bust-outs and moves within the first minutes.
  const input: TournamentInput =
    type === 'MTT'
      ? {
          ...common,
          ...PRICE,
          name: `Bot Turbo #${made + 1}`,
          startsAt: new Date(),
          startingStack: 1000,
        }
      : {
          ...common,
          ...(startingCents >= PRICE.buyInCents + PRICE.feeCents && PRICE),
          name: `Beat the Bots #${made + 1}`,
          startingStack: 3000,
        };

  const event = await insertTournament(tx, input);
  invariant(event.ok, 'the demo settings are valid');
  await tx`update tournaments set demo = true where id = ${event.id}`;
  const bots = await addBotsWithin(tx, event.id, type === 'MTT' ? MTT_BOTS : TABLE_SEATS - 1);
  invariant(bots.ok, 'a new demo event has room for its bots');
  return event.id;
}

async function demoStructure(tx: Sql): Promise<string> {
  const [found] = await tx<
    { id: string }[]
  >`select id from blind_structures where name = ${STRUCTURE_NAME}`;
  if (found) return found.id;
  const levels = STANDARD_STRUCTURES.Standard.levels.map((stage) => ({ ...stage, duration: 1 }));
  const made = await createStructure(tx, { name: STRUCTURE_NAME, levels });
  invariant(made.ok, 'the demo structure is valid');
  return made.id;
}
