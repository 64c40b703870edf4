import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { insertStructure, listStructures } from '../../db/structures/structures';
import { countDemoEvents, lockDemo, markDemo } from '../../db/tournaments/demo';
import type { EventInput } from '../../engine/event/settings';
import { invariant } from '../../engine/invariant';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import { transact, type ClubServices, type Work } from '../command';
import { addBots } from '../entries/add-bots';
import { createTournament } from './save';

const STRUCTURE_NAME = 'Demo: one-minute levels';
const MTT_BOTS = 24;
const TABLE_SEATS = 6;
const PRICE = { buyInCents: 1000, feeCents: 100 };

/** Keeps a bot MTT running, beside a sit-and-go with one free seat. Safe to call at any time. */
export async function keepDemoGoing(services: ClubServices): Promise<void> {
  if ((await findMissing(services.db.sql)).length === 0) return;
  await transact(services, async (work) => {
    await lockDemo(work.tx);
    for (const { type, made } of await findMissing(work.tx)) await makeEvent(work, type, made);
  });
}

async function findMissing(sql: Sql): Promise<{ type: 'MTT' | 'SNG'; made: number }[]> {
  const counts = await countDemoEvents(sql);
  return (['MTT', 'SNG'] as const).flatMap((type) => {
    const { made = 0, going = false } = counts.find((row) => row.type === type) ?? {};
    return going ? [] : { type, made };
  });
}

async function makeEvent(work: Work, type: 'MTT' | 'SNG', made: number): Promise<void> {
  const { tx } = work;
  const { startingCents } = await readClub(tx);
  const common = { type, structureId: await demoStructure(tx), seatsPerTable: TABLE_SEATS };
  // Short stacks bring bust-outs and moves within the first minutes.
  const input: EventInput =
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

  const event = await createTournament(work, input);
  invariant(event.ok, 'the demo settings are valid');
  await markDemo(tx, event.id);
  const bots = await addBots(work, event.id, type === 'MTT' ? MTT_BOTS : TABLE_SEATS - 1);
  invariant(bots.ok, 'a new demo event has room for its bots');
}

async function demoStructure(tx: Sql): Promise<string> {
  const all = [...(await listStructures(tx)), ...(await listStructures(tx, { archived: true }))];
  const { levels, anteKind } = STANDARD_STRUCTURES.Standard;
  const quick = levels.map((stage) => ({ ...stage, duration: 1 }));
  return (
    all.find(({ name }) => name === STRUCTURE_NAME)?.id ??
    insertStructure(tx, { name: STRUCTURE_NAME, anteKind, levels: quick })
  );
}
