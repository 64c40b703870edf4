/** The demo's events, and how one is made. */
import { DateTime } from 'luxon';
import type { Sql } from '../../db/pool';
import type { Club } from '../../db/settings/club';
import { insertStructure, listStructures } from '../../db/structures/structures';
import { countDemoEvents, markDemo } from '../../db/tournaments/demo';
import type { EventInput } from '../../engine/event/settings';
import { invariant } from '../../engine/invariant';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import type { Work } from '../command';
import { createTournament } from '../tournaments/save';

export type DemoSettings = Omit<EventInput, 'structureId'> & { levelMinutes: number };

/** An event of which the demo always keeps one. */
export interface Fixture {
  settings: DemoSettings;
  /** In each flight, where it has them. */
  bots: number;
  /** So many of the made-up members enter too. */
  regulars?: number;
  /** The next such evening on the club's clocks, from 1 for Monday. With none, it starts at once. */
  weekday?: number;
}

const PRICE = { buyInCents: 1000, feeCents: 100 };
const START_HOUR = 20;

/** Short stacks bring bust-outs and moves within the first minutes. */
export const ALWAYS_ON: Fixture[] = [
  {
    settings: {
      ...PRICE,
      name: 'Bot Turbo',
      levelMinutes: 1,
      seatsPerTable: 6,
      startingStack: 1000,
    },
    bots: 24,
  },
  {
    settings: {
      ...PRICE,
      name: 'Beat the Bots',
      type: 'SNG',
      levelMinutes: 1,
      seatsPerTable: 6,
      startingStack: 3000,
    },
    bots: 5,
  },
];

export const FRIDAY_NIGHT: DemoSettings = {
  name: 'Friday Night Game',
  description: 'The club’s weekly game, with points for every place.',
  buyInCents: 2000,
  feeCents: 200,
  levelMinutes: 5,
  startingStack: 5000,
};

export const OMAHA_BOUNTY: DemoSettings = {
  ...PRICE,
  name: 'Omaha Bounty',
  description: 'Half of each bounty is paid at once, and half goes on your own head.',
  game: 'omaha',
  bountyCents: 500,
  progressiveBounty: true,
  levelMinutes: 5,
  seatsPerTable: 6,
  startingStack: 3000,
};

export const THE_WEEK: Fixture[] = [
  { settings: FRIDAY_NIGHT, bots: 7, weekday: 5 },
  { settings: OMAHA_BOUNTY, bots: 4, weekday: 3 },
  {
    settings: {
      name: 'The Main Event',
      description:
        'Deep stacks, slow levels and the biggest pool of the week.\nOnce the money is reached, every knockout opens an envelope.',
      featured: true,
      expectedEntries: 60,
      buyInCents: 10_000,
      feeCents: 1000,
      bountyCents: 2500,
      mysteryBounty: true,
      guaranteeCents: 400_000,
      levelMinutes: 15,
      startingStack: 15_000,
      lateRegSeconds: 3600,
      maxReEntries: 1,
    },
    bots: 17,
    weekday: 7,
  },
  {
    settings: {
      ...PRICE,
      name: 'Heads-Up Cup',
      format: 'shootout',
      seatsPerTable: 2,
      maxPlayers: 16,
      levelMinutes: 5,
      startingStack: 3000,
    },
    bots: 9,
    weekday: 2,
  },
  {
    settings: {
      name: 'Mixed Game Freeroll',
      game: 'mixed',
      rotation: ['holdem', 'omaha', 'omaha_hi_lo'],
      guaranteeCents: 25_000,
      levelMinutes: 10,
      seatsPerTable: 8,
    },
    bots: 11,
    weekday: 6,
  },
  {
    settings: {
      ...PRICE,
      name: 'Two-Flight Classic',
      description: 'Play either flight, and take your chips to the final day.',
      format: 'flights',
      flightLevels: 8,
      laterStarts: [
        { day: 2, time: '15:00' },
        { day: 3, time: '15:00' },
      ],
      levelMinutes: 5,
      startingStack: 5000,
    },
    bots: 8,
    weekday: 4,
  },
  {
    settings: {
      name: 'Kitchen Table Night',
      description: 'Real cards and chips. An admin can run it at any time, from Manage.',
      format: 'in_person',
      recordedOnly: true,
      buyInCents: 2000,
      levelMinutes: 15,
      seatsPerTable: 8,
    },
    bots: 0,
    regulars: 11,
    weekday: 1,
  },
];

/** In this week, on the club's clocks. */
export function eveningOf({ timeZone }: Club, weekday: number): DateTime {
  const monday = DateTime.now().setZone(timeZone).startOf('week');
  return monday.plus({ days: weekday - 1 }).set({ hour: START_HOUR });
}

export function nextStart({ settings, weekday }: Fixture, club: Club): Date | null {
  if (!weekday) return settings.type === 'SNG' ? null : new Date();
  const evening = eveningOf(club, weekday);
  return (evening.toMillis() > Date.now() ? evening : evening.plus({ weeks: 1 })).toJSDate();
}

/** Gives it the next number of its name, and returns its id. */
export async function makeEvent(
  work: Work,
  { levelMinutes, ...settings }: DemoSettings,
): Promise<string> {
  const { tx } = work;
  const made = (await countDemoEvents(tx)).find(({ name }) => name === settings.name)?.made ?? 0;
  const event = await createTournament(work, {
    ...settings,
    structureId: await structureOf(tx, levelMinutes),
  });
  invariant(event.ok, 'the demo settings are valid');
  await markDemo(tx, event.id, made + 1);
  return event.id;
}

async function structureOf(tx: Sql, minutes: number): Promise<string> {
  const name = `Demo: ${minutes === 1 ? 'one' : minutes}-minute levels`;
  const all = [...(await listStructures(tx)), ...(await listStructures(tx, { archived: true }))];
  const { levels, anteKind } = STANDARD_STRUCTURES.Standard;
  return (
    all.find((structure) => structure.name === name)?.id ??
    insertStructure(tx, {
      name,
      anteKind,
      levels: levels.map((stage) => ({ ...stage, duration: minutes })),
    })
  );
}
